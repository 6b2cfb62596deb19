import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { VirtualLan } from '@seatkeeper/e2e/namespaces'
import { build } from 'esbuild'
import { type LineResult, lines } from './lines.ts'

/** Each line between two namespaces of its own. They mostly wait, so they run side by side. */
export async function measureLines(): Promise<LineResult[]> {
  const folder = await mkdtemp(join(tmpdir(), 'seatkeeper-lines-'))
  const lan = new VirtualLan()
  try {
    const entryPoints = [join(import.meta.dirname, '../browser/line-player.ts')]
    await build({ entryPoints, outdir: folder, bundle: true, globalName: 'player' })
    const trials = lines.map(async (line): Promise<LineResult> => {
      const phone = lan.addNamespace().name
      const args = ['--import', 'tsx', join(import.meta.dirname, 'trial.ts'), JSON.stringify({ line, phone, folder })]
      const { code, output } = await lan.addNamespace().run(process.execPath, args)
      if (code !== 0) throw new Error(`The line "${line.title}" was not measured: ${output}`)
      return JSON.parse(await readFile(join(folder, `${phone}.json`), 'utf8'))
    })
    await Promise.allSettled(trials)
    return await Promise.all(trials)
  } finally {
    await lan.remove()
    await rm(folder, { recursive: true })
  }
}
