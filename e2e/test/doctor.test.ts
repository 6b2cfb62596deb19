import { once } from 'node:events'
import { chmod, rename, rm, writeFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { findings } from '@seatkeeper/api/admin'
import {
  cleared,
  copyDataTemplate,
  createTestDatabase,
  isInstalled,
  postgresUrl,
  repositoryRoot,
  reservePort,
  runCommand,
  TestServer,
} from '@seatkeeper/testkit'
import { describe, expect, onTestFinished, test } from 'vitest'
import { doctor } from '../hosts/doctor.ts'
import { missingForNamespaces, VirtualLan } from '../hosts/namespaces.ts'
import { forwarding, startNginx } from '../hosts/nginx.ts'
import { temporaryFolder } from '../hosts/programs.ts'
import { eventually } from './scenario.ts'

async function launch(options) {
  const server = await TestServer.launch(options)
  onTestFinished(() => server.close())
  return server
}

test('every finding that is not good news says what to do', () => {
  expect(Object.values(findings).filter(({ level, remedy }) => (level === 'ok') !== (remedy === ''))).toEqual([])
})

test('beside a running embedded server and without one, it judges the key and the age of the last backup', async () => {
  const server = await launch({})
  const { env } = server
  const keyFile = join(env.DATA_DIR, 'secret.key')
  const fresh = await doctor(env)
  expect(fresh).toMatchObject({ failed: false, troubles: [] })
  expect(fresh.codes).toEqual(
    expect.arrayContaining(['server_answers', 'disk_has_room', 'backup_awaited', 'key_needs_copy']),
  )
  expect((await doctor({ ...env, SECRET: 'another' })).troubles).toContain('server_refuses')
  for (const path of ['/internal/health', '/healthz/probe']) expect((await fetch(server.url + path)).status).toBe(401)

  await chmod(keyFile, 0o644)
  const { failed, stdout } = await runCommand(env, 'doctor')
  expect(failed).toBe(true)
  expect(stdout).toMatch(new RegExp(`^FAILURE +key +.*mode 644.*\\n +Run "chmod 600 ${keyFile}"`))
  await chmod(keyFile, 0o600)

  const backup = join(await temporaryFolder(), 'by-hand.gz')
  await runCommand(env, 'backup', backup)
  expect((await doctor(env)).codes).toContain('backup_recent')
  await rename(backup, `${backup}.moved`)
  const without = await doctor(env)
  expect(without.troubles).toEqual(['backup_gone'])
  expect(without.codes).not.toContain('backup_recent')
  await rename(`${backup}.moved`, backup)
  await server.stop()
  await writeFile(env.CONFIG_FILE, 'backups: { every: 1ms }')
  await rm(keyFile)
  expect(await doctor(env)).toMatchObject({ failed: true, troubles: ['server_down', 'key_missing', 'backup_old'] })
})

test.each([
  [200, 'server_is_another'],
  [404, 'server_is_another'],
  [500, 'server_fails'],
])('an answer of %i is not blamed on the key', async (status, code) => {
  const other = createServer((_request, response) => response.writeHead(status).end())
  await once(other.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => other.close().closeAllConnections())
  const env = { ...cleared, HOST: '127.0.0.1', PORT: String(other.address().port), DATA_DIR: await temporaryFolder() }
  expect((await doctor(env)).findings[0]).toMatchObject({ code, says: expect.stringContaining(String(status)) })
})

describe.skipIf(!isInstalled('nginx'))('behind nginx', () => {
  const addresses = 'proxy_set_header X-Forwarded-For $remote_addr;'

  async function behindProxy(settings) {
    const port = await reservePort()
    const server = await launch({ settings, env: { PUBLIC_URL: `http://127.0.0.1:${port}/cards` } })
    async function examineWith(directives, pass = `proxy_pass ${server.url};`) {
      const nginx = await startNginx(`location /internal/ { return 404; } location / { ${pass} ${directives} }`, {
        port,
      })
      return doctor(server.env).finally(nginx.stop)
    }
    return { server, examineWith }
  }

  test('each mistake in the proxy is named, and the documented configuration passes', async () => {
    const { server, examineWith } = await behindProxy({ trustProxy: 'loopback' })
    const sound = await examineWith(forwarding + addresses)
    expect(sound).toMatchObject({ failed: false, troubles: [] })
    expect(sound.codes).toEqual(expect.arrayContaining(['address_works', 'proxy_works', 'websocket_works']))

    const troublesWith = async (...config) => (await examineWith(...config)).troubles
    expect(await troublesWith(forwarding)).toEqual(['proxy_hides_addresses', 'proxy_passes_forgery'])
    expect(await troublesWith(addresses)).toEqual(['websocket_blocked', 'proxy_changes_host'])
    expect(await troublesWith('', 'return 200 "Welcome to nginx";')).toEqual(['address_leads_elsewhere'])
    expect(await doctor(server.env)).toMatchObject({ failed: true, troubles: ['address_unreachable'] })
  })

  test.each([
    ['loopback', []],
    [true, ['proxy_passes_forgery']],
  ])('one that adds to X-Forwarded-For, with trustProxy: %s, gives %j', async (trustProxy, troubles) => {
    const { examineWith } = await behindProxy({ trustProxy })
    const adding = 'proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;'
    expect((await examineWith(forwarding + adding)).troubles).toEqual(troubles)
  })

  test('a proxy that is not trusted makes everyone share its address', async () => {
    const { examineWith } = await behindProxy({})
    const { failed, troubles, findings } = await examineWith(forwarding + addresses)
    expect({ failed, troubles }).toEqual({ failed: true, troubles: ['proxy_untrusted'] })
    expect(findings[0].remedy).toContain('trustProxy: 127.0.0.1')
  })
})

test.skipIf(missingForNamespaces().length > 0)('on a LAN, trustProxy: true is a failure on an open port', async () => {
  const DATA_DIR = await temporaryFolder()
  const lan = new VirtualLan()
  onTestFinished(() => lan.remove())
  await copyDataTemplate(DATA_DIR)
  const env = { ...cleared, HOST: '0.0.0.0', PORT: '3000', DATA_DIR, CONFIG_FILE: join(DATA_DIR, 'settings.yaml') }
  await writeFile(env.CONFIG_FILE, 'trustProxy: true')
  const [namespace, main] = [lan.addNamespace(), join(repositoryRoot, 'dist/server/main.js')]
  const server = namespace.spawn(process.execPath, [main], env)
  await eventually(() => server.output.includes('Its data is in'))

  const { code, output } = await namespace.run(process.execPath, [main, 'doctor'], env)
  expect(output).toMatch(/^FAILURE +proxy +trustProxy is true and the port is open on 0\.0\.0\.0/)
  expect(output).toContain('The server answers')
  expect(code).toBe(1)
  await server.stop()
})

test.skipIf(!postgresUrl)('on PostgreSQL, it compares the clocks, and leaves backups to the host', async () => {
  const database = await createTestDatabase()
  onTestFinished(() => database.drop())
  const CLOCK_FILE = join(await temporaryFolder(), 'ahead')
  await writeFile(CLOCK_FILE, '0')
  const NODE_OPTIONS = `--import=${new URL('../hosts/settable-clock.js', import.meta.url).href}`
  const { env } = await launch({
    databaseUrl: database.url,
    env: { CLOCK_FILE, NODE_OPTIONS },
    settings: { trustProxy: true },
  })
  const sound = await doctor(env)
  expect(sound.troubles).toEqual([])
  expect(sound.codes).toEqual(expect.arrayContaining(['clock_agrees', 'backup_left_to_host']))

  await writeFile(CLOCK_FILE, '-600000')
  await eventually(async () => (await doctor(env)).troubles.includes('clock_differs_from_database'))
})
