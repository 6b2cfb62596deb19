import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join as joinPath } from 'node:path'
import { TestServer } from '@seatkeeper/testkit'
import { expect, onTestFinished } from 'vitest'
import { startPushService } from '../hosts/push-service.ts'
import { briskMatches, eventually, privateMatch, read, test } from './scenario.ts'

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
