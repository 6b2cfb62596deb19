import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { runCommand } from '@seatkeeper/testkit'
import { expect, onTestFinished, test } from 'vitest'
import { readEnvironment } from '../src/platform/settings/environment.ts'
import { createSite, startApp } from './fixture.ts'
import { arrive } from './raw-socket.ts'

const canLoad = /^2[46]\./.test(process.versions.node)

/** What the built server says as it refuses to start. */
async function refusalOf(env) {
  const site = await createSite()
  onTestFinished(() => site.remove())
  const { DATA_DIR, DATABASE_URL = '' } = site.environment
  const { failed, stderr } = await runCommand({ PORT: '0', DATA_DIR, DATABASE_URL, ...env })
  expect(failed).toBe(true)
  return stderr.trim()
}

test.skipIf(canLoad)('on a Node that cannot load the library, QUIC_PORT is refused in one line', async () => {
  expect(await refusalOf({ QUIC_PORT: '4433' })).toMatch(
    /^.*Cannot serve QUIC_PORT 4433: .*Node 24.*this is Node \d+.*$/,
  )
})

test.skipIf(!process.env.NODE_24)('a UDP port that is taken is refused in one line', async () => {
  const taken = createSocket('udp4')
  await once(taken.bind(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void taken.close())
  const env = { SERVER_NODE: process.env.NODE_24, QUIC_PORT: String(taken.address().port) }
  expect(await refusalOf(env)).toMatch(/^.*Cannot serve QUIC_PORT \d+: .*in use.*$/)
})

test('a certificate without its key is refused', () => {
  expect(() => readEnvironment({ QUIC_PORT: '4433', QUIC_CERT: 'cert.pem' })).toThrow(
    'QUIC_KEY: must be set with QUIC_CERT',
  )
})

test('without QUIC_PORT nothing is offered, and a page may connect only to its own origin', async () => {
  const app = await startApp()
  onTestFinished(() => app.close())
  const player = await arrive(app)
  await player.restore()
  expect(player.received).toEqual([])
  expect((await player.visitor.get('/')).headers.get('content-security-policy')).not.toContain('connect-src')
})
