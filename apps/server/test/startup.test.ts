import { readdir, readFile, rename, stat, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { me } from '@seatkeeper/api/accounts'
import { spawnServer, TestServer } from '@seatkeeper/testkit'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { createSite } from './fixture.ts'
import { Visitor } from './visitor.ts'

const server = await TestServer.launch()
afterAll(() => server.close())
const browser = new Visitor(server)
const account = await browser.register()

/** All that the built server prints when it will not start. */
async function refusal(env: NodeJS.ProcessEnv): Promise<string> {
  let output = ''
  const run = spawnServer({ ...server.env, PORT: '0', ...env }, (text) => (output += text))
  onTestFinished(() => run.signal('SIGKILL'))
  await expect(run.ready).rejects.toThrow('ended with code 1')
  expect(output.trim().split('\n')).toHaveLength(1)
  return output
}

describe('a server that cannot start says why in one line', () => {
  test('the port is in use', async () => {
    const site = await createSite()
    onTestFinished(() => site.remove())
    const { DATA_DIR, DATABASE_URL = '' } = site.environment
    expect(await refusal({ DATA_DIR, DATABASE_URL, PORT: String(server.port) })).toContain(
      `Port ${server.port} is in use`,
    )
  })

  test('the settings are wrong, or missing', async () => {
    const CONFIG_FILE = `${server.env.CONFIG_FILE}.wrong`
    expect(await refusal({ CONFIG_FILE })).toContain(`Settings file ${CONFIG_FILE}: ENOENT`)
    await writeFile(CONFIG_FILE, 'heartbeat:\n\ttimeout: 7s\n')
    expect(await refusal({ CONFIG_FILE })).toContain('Tabs are not allowed as indentation at line 2')
  })

  test.each([
    [
      'is from another major version',
      '17\n',
      'PostgreSQL 17, and this release reads 19. Nothing was changed. Run "seatkeeper backup',
    ],
    ['has lost its version', '', 'PG_VERSION is missing or empty'],
  ])('the embedded database %s, and no file of it is touched', async (_, version, message) => {
    const site = await createSite({ engine: 'embedded' })
    onTestFinished(() => site.remove())
    const { DATA_DIR } = site.environment
    await writeFile(join(DATA_DIR, 'database/PG_VERSION'), version)
    const files = async () => {
      const names = await readdir(join(DATA_DIR, 'database'), { recursive: true })
      return Promise.all(names.map(async (name) => [name, (await stat(join(DATA_DIR, 'database', name))).mtimeMs]))
    }
    const before = await files()
    expect(await refusal({ DATA_DIR })).toContain(message)
    expect(await files()).toEqual(before)
  })

  test('the data directory is a file', async () => {
    expect(await refusal({ DATA_DIR: server.env.CONFIG_FILE })).toContain(
      `Cannot open the database in ${server.env.CONFIG_FILE}`,
    )
  })
})

describe('the data is kept from a second server and from the wrong key', () => {
  test('a second server on the same directory is refused, and the first goes on', async () => {
    expect(await refusal({})).toContain('is locked by another server')
    expect(await browser.read('/api/me', me)).toEqual(account)
  })

  test('after kill -9 the lock is free, a wrong or missing key is refused, and the right one finds the data', async () => {
    await server.kill()
    const keyFile = join(server.env.DATA_DIR, 'secret.key')
    expect(await refusal({ SECRET: 'another key' })).toContain('The key in SECRET is not the one')

    await rename(keyFile, `${keyFile}.aside`)
    expect(await refusal({})).toContain('The key to the existing data is missing')
    await expect(readFile(keyFile)).rejects.toThrow('ENOENT')

    await rename(`${keyFile}.aside`, keyFile)
    await server.start()
    expect(await browser.read('/api/me', me)).toEqual(account)
  })
})
