import { mkdtemp, rename, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join as path } from 'node:path'
import { TestServer } from '@seatkeeper/testkit'
import { expect, onTestFinished } from 'vitest'
import { briskMatches, finish, playIntoTrick, privateMatch, read, seen, test } from './scenario.ts'

async function serverWithSettableClock() {
  const folder = await mkdtemp(path(tmpdir(), 'seatkeeper-clock-'))
  const CLOCK_FILE = path(folder, 'ahead')
  const setClock = (ahead) =>
    writeFile(`${CLOCK_FILE}.new`, String(ahead)).then(() => rename(`${CLOCK_FILE}.new`, CLOCK_FILE))
  await setClock(0)
  const server = await TestServer.launch({
    settings: { ...briskMatches, lobby: { targetScore: 1, quickPlayWait: '4s' }, reconnect: { seatedEvery: '300ms' } },
    env: { CLOCK_FILE, NODE_OPTIONS: `--import=${new URL('../hosts/settable-clock.js', import.meta.url).href}` },
  })
  onTestFinished(() => server.close().then(() => rm(folder, { recursive: true })))
  return { server, setClock }
}

for (const [how, step] of [
  ['back ten minutes', -600_000],
  ['forward an hour', 3_600_000],
]) {
  test(`the clock is set ${how} in mid-match: play goes on, the queue too, and nobody is blamed`, async ({ join }) => {
    const { server, setClock } = await serverWithSettableClock()
    const players = await privateMatch(join, server)
    await playIntoTrick(players)
    const queuing = await join(server)
    await queuing.client.request({ type: 'join_queue', mode: 'casual' })

    await setClock(step)
    await players[0].until(({ place }) => Math.abs(place.view.board.at - Date.now() - step) < 60_000)
    await finish(players)
    await queuing.until(({ place }) => place.kind === 'seat')
    expect([seen(players[0], 'expired'), seen(players[0], 'stood_in')]).toEqual([[], []])
    expect((await read(server, players[0], '/api/me/abandons')).items).toEqual([])
  })
}

test('a server that comes back with its clock ten minutes behind goes on with the match', async ({ join }) => {
  const { server, setClock } = await serverWithSettableClock()
  const players = await privateMatch(join, server)
  await playIntoTrick(players)
  await server.kill()
  await setClock(-600_000)
  await server.start()
  await finish(players)
})
