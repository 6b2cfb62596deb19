import { readFile } from 'node:fs/promises'
import { PGlite } from '@electric-sql/pglite'
import { bindMigrationAwareSqlAdapterFactory } from '@prisma/driver-adapter-utils'
import type { SchemaEngine } from '@prisma/schema-engine-wasm'
import { PrismaPGlite } from 'pglite-prisma-adapter'
import { glob } from 'tinyglobby'
import { root } from './run.ts'

interface Glue {
  SchemaEngine: typeof SchemaEngine
  __wbg_set_wasm(exports: object): void
}

declare const WebAssembly: {
  instantiate(bytes: Uint8Array, imports: object): Promise<{ instance: { exports: { __wbindgen_start(): void } } }>
}

// The package's entry point imports .wasm, which Node 20 cannot do without a flag.
async function loadEngine(): Promise<typeof SchemaEngine> {
  const entry = import.meta.resolve('@prisma/schema-engine-wasm')
  const glue: Glue = await import(new URL('schema_engine_bg.js', entry).href)
  const bytes = await readFile(new URL('schema_engine_bg.wasm', entry))
  const { instance } = await WebAssembly.instantiate(bytes, { './schema_engine_bg.js': glue })
  glue.__wbg_set_wasm(instance.exports)
  instance.exports.__wbindgen_start()
  return glue.SchemaEngine
}

async function read(pattern: string): Promise<{ path: string; content: string }[]> {
  const paths = await glob(pattern, { cwd: root, absolute: true })
  return Promise.all(paths.sort().map(async (path) => ({ path, content: await readFile(path, 'utf8') })))
}

/** The SQL that would bring the migrations up to the schema, or nothing when they agree. */
export async function schemaDiff(): Promise<string | undefined> {
  const db = await PGlite.create()
  for (const migration of await read('prisma/migrations/*/migration.sql')) await db.exec(migration.content)

  const files = await read('prisma/schema/*.prisma')
  const engine = await (await loadEngine()).new(
    { datamodels: files.map(({ path, content }) => [path, content]) },
    () => {},
    bindMigrationAwareSqlAdapterFactory(new PrismaPGlite(db)),
  )
  const { exitCode, stdout } = await engine.diff({
    from: { tag: 'schemaDatasource', files, configDir: root },
    to: { tag: 'schemaDatamodel', files },
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  })
  await db.close()
  return exitCode === 0 ? undefined : (stdout ?? '')
}
