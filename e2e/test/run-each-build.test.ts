import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { reservePort } from '@seatkeeper/testkit'
import { context } from 'esbuild'
import { expect, onTestFinished, test } from 'vitest'
import { runEachBuild } from '../../scripts/run-each-build.ts'

test('in development a server outlasts a build that fails, and the next that succeeds replaces it', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'seatkeeper-dev-'))
  const [source, outfile, port] = [join(folder, 'main.js'), join(folder, 'bundle.cjs'), await reservePort()]
  const plugins = [runEachBuild(outfile)]
  const bundler = await context({ entryPoints: [source], outfile, logLevel: 'silent', plugins })
  onTestFinished(() => bundler.dispose().then(() => rm(folder, { recursive: true })))

  async function saveServerThatSays(expression) {
    const listener = `(request, response) => response.end(${expression})`
    await writeFile(source, `require('node:http').createServer(${listener}).listen(${port}, '127.0.0.1')`)
    await bundler.rebuild()
  }
  const answer = () => expect.poll(async () => (await fetch(`http://127.0.0.1:${port}`)).text(), { timeout: 45_000 })

  await saveServerThatSays('"first"')
  await answer().toBe('first')
  await expect(saveServerThatSays('"unfinished')).rejects.toThrow('Unterminated string')
  await answer().toBe('first')
  await saveServerThatSays('"second"')
  await answer().toBe('second')
})
