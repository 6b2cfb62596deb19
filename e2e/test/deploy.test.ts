import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { cp, readFile, writeFile } from 'node:fs/promises'
import { request } from 'node:http'
import { join as path } from 'node:path'
import { backupsApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { repositoryRoot, reservePort, runCommand, Service, TestServer } from '@seatkeeper/testkit'
import { expect, onTestFinished, vi } from 'vitest'
import { doctor } from '../hosts/doctor.ts'
import { run, skipWithout, temporaryFolder } from '../hosts/programs.ts'
import { briskMatches, finish, password, privateMatch, test } from './scenario.ts'

const deployed = (name) => path(repositoryRoot, 'deploy', name)

async function launch(options) {
  const server = await TestServer.launch(options)
  onTestFinished(() => server.close())
  return server
}

async function serve(port, program, args) {
  const service = new Service(port, program, args)
  onTestFinished(() => service.kill())
  await service.start()
}

test('systemd finds no fault in the unit, and would find a misspelling', async ({ skip, task }) => {
  skipWithout({ skip, task }, 'systemd-analyze')
  const file = path(await temporaryFolder(), 'seatkeeper.service')
  // It looks for the program.
  const unit = (await readFile(deployed('seatkeeper.service'), 'utf8')).replace(/(?<=ExecStart=)\S+/, process.execPath)
  async function complaintsAbout(text) {
    await writeFile(file, text)
    const { stderr } = await run('systemd-analyze', ['verify', file])
    return stderr.split('\n').filter((line) => line.includes('seatkeeper.service'))
  }
  expect(await complaintsAbout(unit)).toEqual([])
  expect(await complaintsAbout(unit.replace('ProtectHome', 'ProtectHouse'))).toHaveLength(1)
})

test('Compose reads the cluster’s file, and the server accepts what each node is given', async ({ skip, task }) => {
  skipWithout({ skip, task }, 'docker-compose')
  const config = (env) =>
    run('docker-compose', ['config', '--format', 'json'], {
      cwd: deployed('cluster'),
      env: { PATH: process.env.PATH, ...env },
    })
  await expect(config({ DATABASE_PASSWORD: 'x' })).rejects.toThrow('SECRET')

  const DATABASE_PASSWORD = 'made/by+base64=@#'
  const { stdout, stderr } = await config({ SECRET: 'secret', DATABASE_PASSWORD })
  expect(stderr).toBe('')
  const { services } = JSON.parse(stdout)
  const mounted = Object.values(services).flatMap(({ volumes = [] }) => volumes.filter(({ type }) => type === 'bind'))
  expect(mounted.filter(({ source }) => !existsSync(source))).toEqual([])
  const nginx = await readFile(deployed('cluster/nginx.conf'), 'utf8')
  for (const { environment, networks, build, volumes } of [services.node1, services.node2, services.node3]) {
    expect(existsSync(path(build.context, build.dockerfile))).toBe(true)
    expect(environment.NODE_URL).toBe(`http://${networks.default.ipv4_address}:3000`)
    expect(nginx).toContain(`to_${environment.NODE_ID} {\n  server ${networks.default.ipv4_address}:3000`)
    const database = new URL(environment.DATABASE_URL)
    expect([database.host, environment.PGPASSWORD]).toEqual(['postgres', DATABASE_PASSWORD])
    const settings = await runCommand({ ...environment, CONFIG_FILE: volumes[0].source }, 'settings')
    expect(settings.stdout).toContain(`trustProxy: ${services.nginx.networks.default.ipv4_address}`)
  }
})

test('through the Caddyfile, a match is played over WebSocket, and each player has their own address', {
  timeout: 300_000,
}, async ({ skip, task, join }) => {
  skipWithout({ skip, task }, 'caddy')
  const [folder, port] = [await temporaryFolder(), await reservePort()]
  const url = `http://127.0.0.1:${port}`
  const settings = { ...briskMatches, trustProxy: 'loopback', limits: { newAccountsPerAddress: 2 } }
  const server = await launch({ settings, env: { PUBLIC_URL: url } })
  const options = [
    'admin off',
    'auto_https off',
    'skip_install_trust',
    'default_bind 127.0.0.1',
    'log {\nlevel error\n}',
  ]
  const site = (await readFile(deployed('Caddyfile'), 'utf8'))
    .replace(/^cards\.example\.org/m, url)
    .replace('127.0.0.1:3000', `127.0.0.1:${server.port}`)
  const file = path(folder, 'Caddyfile')
  await writeFile(file, `{\n${options.join('\n')}\n}\n${site}`)
  const home = ['HOME', 'XDG_CONFIG_HOME', 'XDG_DATA_HOME'].map((name) => `${name}=${folder}`)
  await serve(port, 'env', [...home, 'caddy', 'run', '--config', file])

  // A headless player has no transport but WebSocket.
  await finish(await privateMatch(join, { url, port }))

  async function enterFrom(localAddress) {
    const headers = { 'content-type': 'application/json', 'x-forwarded-for': '127.0.0.9' }
    const [answer] = await once(
      request(`${url}/api/session`, { method: 'POST', headers, localAddress }).end('{}'),
      'response',
    )
    return answer.resume().statusCode
  }
  expect([await enterFrom('127.0.0.1'), await enterFrom('127.0.0.2')]).toEqual([429, 200])
  expect((await fetch(`${url}/internal/health`)).status).toBe(404)
  const { troubles, codes } = await doctor(server.env)
  expect(troubles).toEqual([])
  expect(codes).toEqual(expect.arrayContaining(['proxy_works', 'websocket_works']))
})

test('promtool accepts the alert rules, and each fires when it should and not before', async ({ skip, task }) => {
  skipWithout({ skip, task }, 'promtool')
  const cwd = deployed('monitoring')
  await run('promtool', ['check', 'rules', 'alerts.yaml'], { cwd })
  expect((await run('promtool', ['test', 'rules', 'alerts.test.yaml'], { cwd })).stdout).toContain('SUCCESS')
  const namesIn = async (file, key) =>
    new Set((await readFile(path(cwd, file), 'utf8')).match(new RegExp(`(?<=${key}: )\\w+`, 'g')))
  expect(await namesIn('alerts.test.yaml', 'alertname')).toEqual(await namesIn('alerts.yaml', 'alert'))
})

test('a Prometheus that scrapes a server has data for every query of the dashboard, and every series of the alerts', {
  timeout: 900_000,
}, async ({ skip, task, join }) => {
  skipWithout({ skip, task }, 'prometheus')
  const [folder, port] = [await temporaryFolder(), await reservePort()]
  const server = await launch({ settings: briskMatches, env: { METRICS_TOKEN: 'token' } })
  await cp(deployed('monitoring'), folder, { recursive: true })
  const file = path(folder, 'prometheus.yaml')
  const config = await readFile(file, 'utf8')
  await writeFile(file, config.replace('15s', '1s').replace('127.0.0.1:3000', `127.0.0.1:${server.port}`))
  await writeFile(path(folder, 'metrics-token'), 'token\n')
  const flags = {
    'config.file': file,
    'storage.tsdb.path': path(folder, 'data'),
    'web.listen-address': `127.0.0.1:${port}`,
    'log.level': 'error',
  }
  await serve(
    port,
    'prometheus',
    Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
  )
  async function hasData(query) {
    const answer = await fetch(`http://127.0.0.1:${port}/api/v1/query?${new URLSearchParams({ query })}`)
    return answer.ok && (await answer.json()).data.result.some(({ value }) => Number.isFinite(Number(value[1])))
  }
  await vi.waitUntil(() => hasData('seatkeeper_steps_total'), { timeout: 120_000, interval: 500 })

  const admin = await StaffClient.join(server.url, await server.adminLink(), { name: 'Root', password })
  await admin.call(backupsApi.start, { reason: 'A test' })
  await finish(await privateMatch(join, server))

  const { panels } = JSON.parse(await readFile(path(folder, 'grafana-dashboard.json'), 'utf8'))
  const queries = panels.flatMap(({ targets }) => targets.map(({ expr }) => expr.replaceAll('$__rate_interval', '20m')))
  const series = (await readFile(path(folder, 'alerts.yaml'), 'utf8')).match(/\b(seatkeeper_\w+|up(?={))({.*?})?/g)
  expect([queries.length, series.length]).toEqual([21, 10])
  const withoutData = async () => {
    const all = [...queries, ...series, 'seatkeeper_no_such_metric']
    const answers = await Promise.all(all.map(hasData))
    return all.filter((_, index) => !answers[index])
  }
  await expect.poll(withoutData, { timeout: 500_000, interval: 1_000 }).toEqual(['seatkeeper_no_such_metric'])
})
