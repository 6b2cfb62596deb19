import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join as joinPath } from 'node:path'
import { seriesApi, tournamentsApi } from '@seatkeeper/api/admin'
import { register, StaffClient } from '@seatkeeper/api/headless'
import { TestServer } from '@seatkeeper/testkit'
import { expect, onTestFinished } from 'vitest'
import { startPushService } from '../hosts/push-service.ts'
import { briskMatches, eventually, password, privateMatch, read, test } from './scenario.ts'

async function clubAndService(settings = {}) {
  const folder = mkdtempSync(joinPath(tmpdir(), 'seatkeeper-push-'))
  const service = await startPushService(folder)
  const env = { NODE_EXTRA_CA_CERTS: service.certificate }
  const server = await TestServer.launch({ settings: { ...briskMatches, ...settings }, env })
  onTestFinished(async () => {
    await server.close()
    service.close()
    rmSync(folder, { recursive: true })
  })
  const subscribe = ({ login }, changes = {}) =>
    fetch(`${server.url}/api/push`, {
      method: 'PUT',
      headers: { cookie: login.cookie, 'content-type': 'application/json' },
      body: JSON.stringify({ ...service.subscription, language: 'en', ...changes }),
    })
  return { server, service, subscribe }
}

/** The player owes a move, so each time that they look away there is a turn to tell of. */
async function lookAway(player) {
  for (const signal of ['visible', 'hidden']) {
    player.page.signal(signal)
    await player.until(() => player.view.board.seats[player.view.you].background === (signal === 'hidden'))
  }
}

test('no push goes to a private address, however the client spells it', async ({ join }) => {
  const { server, service, subscribe } = await clubAndService()
  const [ann] = await privateMatch(join, server)
  const hosts = ['localhost', '127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]']
  for (const [tried, host] of hosts.entries()) {
    expect((await subscribe(ann, { endpoint: `https://${host}:${service.port}/device` })).status).toBe(204)
    await lookAway(ann)
    await eventually(() => server.output.split('\n').filter((line) => line.includes('private IP')).length > tried)
  }
  expect(service.connections).toBe(0)
  expect((await subscribe(ann, { endpoint: `http://localhost:${service.port}/device` })).status).toBe(400)
})

test('a subscription ends when its service says that it is gone, and with its login', async ({ join }) => {
  const { server, service, subscribe } = await clubAndService({ outbound: { allow: ['127.0.0.0/8', '::1'] } })
  const [ann] = await privateMatch(join, server)
  await subscribe(ann)
  service.status = 410
  await lookAway(ann)
  await eventually(async () => (await read(server, ann, '/api/push')).subscription === null)
  const { key } = await read(server, ann, '/api/push')
  expect(service.pushes).toMatchObject([{ text: '{"kind":"turn","language":"en"}', signer: key }])

  await subscribe(ann)
  expect((await read(server, ann, '/api/push')).subscription).toEqual({
    endpoint: service.subscription.endpoint,
    language: 'en',
  })
  expect((await read(server, ann, '/api/me/export')).notifications).toEqual([
    { endpoint: service.subscription.endpoint, language: 'en' },
  ])
  await fetch(`${server.url}/api/logout`, { method: 'POST', headers: { cookie: ann.login.cookie } })
  await server.stop()
  expect(await server.query('SELECT * FROM "PushSubscription"')).toEqual([])
})

test('an entrant with no page open is called to check in, by a push that lasts until the start', async () => {
  const { server, service, subscribe } = await clubAndService({ outbound: { allow: ['127.0.0.0/8', '::1'] } })
  const admin = await StaffClient.join(server.url, await server.adminLink(), { name: 'Root', password })
  const time = new Date(Date.now() + 3_600_000).toISOString().slice(11, 16)
  const terms = { name: 'Club night', weekdays: [0, 1, 2, 3, 4, 5, 6], time, signUpDays: 1, reason: 'A test' }
  const series = await admin.call(seriesApi.create, terms)
  const [{ id }] = (await admin.call(tournamentsApi.list, {})).rows
  const login = await register(server.url, { name: 'Ann', password })
  await subscribe({ login })
  const headers = { cookie: login.cookie, 'content-type': 'application/json' }
  await fetch(`${server.url}/api/tournaments/${id}/entry`, { method: 'POST', headers, body: '{"entered":true}' })

  await admin.call(seriesApi.change, { ...terms, id: series.id, checkInMinutes: 90 })
  const { text, seconds } = await eventually(() => service.pushes[0])
  expect(JSON.parse(text)).toEqual({ kind: 'check_in', tournament: 'Club night', language: 'en' })
  expect(Math.abs(seconds - 3600)).toBeLessThan(300)
})
