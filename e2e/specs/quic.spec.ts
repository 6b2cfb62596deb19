import { X509Certificate } from 'node:crypto'
import { copyFile, mkdir, readFile } from 'node:fs/promises'
import { missingForCluster, reservePort, TestCluster } from '@seatkeeper/testkit'
import { lacksQuic, patientSettings as settings, test, watchQuic } from '../fixtures/quic.ts'
import { playUntil, startAtTurnOf } from '../fixtures/table.ts'
import { expect } from '../fixtures/test.ts'
import { makeCertificate } from '../hosts/certificate.ts'

test.skip(lacksQuic, 'QUIC needs NODE_24')

async function enter(player) {
  const quic = await watchQuic(player.page)
  await player.open()
  await expect(player.button('Quick play')).toBeVisible()
  // On a busy machine the first connection has an overlay, before QUIC is even offered.
  await player.page.evaluate(() => performance.clearMarks('overlay'))
  return quic
}

test('a hand over WebTransport goes on through a new address, a poor line and kill -9', async ({
  ownServer,
  quicPort,
  newVisitor,
}) => {
  const { udp, env } = await quicPort()
  const server = await ownServer({ settings, env })
  const ada = await newVisitor('Ada', { port: server.port })
  const quic = await enter(ada)
  await quic.untilUsed(1)
  await startAtTurnOf(ada)

  // With no TCP at all, only the one session can carry these moves.
  ada.network.refuse()
  udp.changeAddress()
  await ada.play()
  udp.delay(20, 20)
  udp.lose(0.05)
  await ada.play()
  await expect(ada.turn).toBeVisible()
  udp.heal()
  expect(await ada.overlaysShown()).toBe(0)

  const hand = await ada.hand()
  await server.kill()
  await server.start()
  ada.network.heal()
  await quic.untilUsed(2)
  await expect(ada.overlay).toBeHidden()
  expect(await ada.hand()).toEqual(hand)
  await playUntil(ada.standings, ada)
  expect(await quic.tried()).toHaveLength(2)
})

test('when UDP stops in mid-match, the move is made over WebSocket, and QUIC is left alone', async ({
  ownServer,
  quicPort,
  newVisitor,
}) => {
  const { udp, env } = await quicPort()
  const server = await ownServer({ settings, env })
  const ada = await newVisitor('Ada', { port: server.port })
  const quic = await enter(ada)
  await quic.untilUsed(1)
  await startAtTurnOf(ada)

  udp.blackHole()
  await ada.play()
  await expect(ada.turn).toBeVisible()
  await expect(ada.cards).toHaveCount(12)
  expect(udp.lost.up).toBeGreaterThan(0)

  udp.heal()
  await ada.play()
  await expect(ada.turn).toBeVisible()
  expect(await quic.tried()).toHaveLength(1)
})

test('where UDP is blocked from the start, play does not wait, and no ticket is logged', async ({
  ownServer,
  quicPort,
  newVisitor,
}) => {
  const { udp, env } = await quicPort()
  udp.blackHole()
  const server = await ownServer({ settings, env: { ...env, LOG_LEVEL: 'trace' } })
  const ada = await newVisitor('Ada', { port: server.port })
  let logged = ''
  ada.page.on('console', (message) => (logged += message.text()))
  const issued = ada.page.waitForResponse('**/socket.io/ticket')
  const quic = await enter(ada)
  const { ticket } = await (await issued).json()
  await startAtTurnOf(ada)
  await ada.play()

  await expect.poll(() => logged).toContain('Failed to establish a connection')
  await ada.play()
  expect(await quic.tried()).toMatchObject([{ isUsed: false }])
  expect(await ada.overlaysShown()).toBe(0)
  expect(logged + server.output).not.toContain(ticket)
})

test('a page that is told to come back for its ticket does so', async ({ ownServer, quicPort, newVisitor }) => {
  const server = await ownServer({ settings, env: (await quicPort()).env })
  const ada = await newVisitor('Ada', { port: server.port })
  const busy = { status: 503, headers: { 'retry-after': '1' }, json: { refused: 'unavailable', detail: 'busy' } }
  await ada.page.route('**/socket.io/ticket', (route) => route.fulfill(busy), { times: 1 })
  const quic = await enter(ada)
  await quic.untilUsed(1)
  expect(await quic.tried()).toHaveLength(1)
})

test('QUIC_PORT is all that localhost needs, also under a path', async ({ ownServer, quicPort, page }) => {
  const [{ env }, PORT] = [await quicPort(), String(await reservePort())]
  const PUBLIC_URL = `http://localhost:${PORT}/cards`
  const server = await ownServer({ settings, env: { ...env, QUIC_URL: '', PORT, PUBLIC_URL } })
  const quic = await watchQuic(page)
  await page.goto(PUBLIC_URL)
  await quic.untilUsed(1)
  expect(await quic.used()).toMatchObject([{ url: `https://127.0.0.1:${env.QUIC_PORT}` }])
  expect(await server.stop()).toBe(0)
})

test('a renewed certificate is picked up, but not before its key', async ({ ownServer, quicPort, newVisitor }, {
  outputDir,
}) => {
  await mkdir(outputDir, { recursive: true })
  const [live, renewed] = ['live', 'renewed'].map((name) => makeCertificate(outputDir, name, 'ecdsa'))
  const hashOf = async ({ cert }) =>
    Buffer.from(new X509Certificate(await readFile(cert)).fingerprint256.replaceAll(':', ''), 'hex').toString('base64')
  const hashes = [await hashOf(live), await hashOf(renewed)]
  const { env } = await quicPort()
  const server = await ownServer({ settings, env: { ...env, QUIC_CERT: live.cert, QUIC_KEY: live.key } })

  await copyFile(renewed.cert, live.cert)
  await expect.poll(() => server.output).toContain('is not the key of')
  const quic = await enter(await newVisitor('Ada', { port: server.port }))
  await quic.untilUsed(1)
  await copyFile(renewed.key, live.key)
  await quic.untilUsed(2)
  expect((await quic.used()).map(({ hash }) => hash)).toEqual(hashes)
})

test('in a cluster, a page moves to the QUIC port of whichever node has its table', async ({
  quicPort,
  newVisitor,
}) => {
  test.skip(missingForCluster().length > 0, `A cluster needs: ${missingForCluster().join(', ')}`)
  const cluster = await TestCluster.launch({ settings, envOf: async () => (await quicPort()).env })
  try {
    const ada = await newVisitor('Ada', { port: cluster.port })
    const quic = await enter(ada)
    await startAtTurnOf(ada)
    const [table] = await cluster.database.query('SELECT id FROM "GameTable"')
    const untilAt = ({ env }) =>
      expect.poll(async () => (await quic.tried()).at(-1)).toMatchObject({ url: env.QUIC_URL, isUsed: true })
    const owner = await cluster.ownerOf(table.id)
    await untilAt(owner)

    await owner.stop()
    await untilAt(await cluster.ownerOf(table.id))
    ada.network.refuse()
    await ada.play()
    await expect(ada.turn).toBeVisible()
  } finally {
    await cluster.close()
  }
})
