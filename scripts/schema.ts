import { mkdir, readdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { answerHelp } from './help.ts'
import { root } from './run.ts'
import { schemaDiff } from './schema-diff.ts'

answerHelp(
  'schema -- [name]',
  'Fails if the migrations and the Prisma schema differ. Given a name, writes the migration that they lack.',
)

async function writeMigration(name: string, sql: string): Promise<void> {
  const migrations = join(root, 'prisma/migrations')
  const last = Math.max(0, ...(await readdir(migrations)).map((entry) => Number.parseInt(entry, 10) || 0))
  const folder = `${String(last + 1).padStart(4, '0')}_${name.replace(/\W+/g, '_')}`
  await mkdir(join(migrations, folder))
  await writeFile(join(migrations, folder, 'migration.sql'), sql)
  console.log(`Wrote prisma/migrations/${folder}/migration.sql`)
}

const name = process.argv[2]
const sql = await schemaDiff()
if (sql === undefined) {
  console.log('The migrations match the schema.')
} else if (name) {
  await writeMigration(name, sql)
} else {
  console.error(`${sql}\nThe migrations lack the above. Write the next one with: npm run schema -- <name>`)
  process.exitCode = 1
}
