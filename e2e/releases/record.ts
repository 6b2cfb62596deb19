// Writes this release's data set, which `test/releases.test.ts` makes every later release open and finish.

import { execFileSync } from 'node:child_process'
import { randomInt } from 'node:crypto'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { register, remotePlayer } from '@seatkeeper/api/headless'
import { chooseMove } from '@seatkeeper/hearts/bots'
import { type Hearts, type HeartsView, heartsView } from '@seatkeeper/hearts/rules'
import { runCommand, TestServer } from '@seatkeeper/testkit'
import manifest from '../../package.json' with { type: 'json' }

const folder = join(import.meta.dirname, manifest.version)
const secret = 'the secret of a test fixture'
const password = 'correct horse'
const choose = (view: HeartsView) => chooseMove(view, 'simple', (bound) => randomInt(bound))

// It fails if the folder exists: a released data set is never written again.
await mkdir(folder)
const server = await TestServer.launch({
  env: { SECRET: secret, METRICS_TOKEN: 'token' },
  fresh: true,
  settings: {
    modes: { ranked: { ban: '3650d' } },
    standIn: { think: '5ms' },
    lobby: { targetScore: 1 },
    storage: { packAfter: '0s' },
  },
})

async function connect(name: string) {
  const login = await register(server.url, { name, password })
  const player = remotePlayer<Hearts>(server.url, login, { game: heartsView, choose })
  await player.until(({ state }) => state === 'connected')
  return player
}

async function hasPacked(): Promise<boolean> {
  const metrics = await fetch(`${server.url}/metrics`, { headers: { authorization: 'Bearer token' } })
  return (await metrics.text()).includes('packings_total{outcome="packed"} 1')
}

const alone = await connect('Alone')
const ended = await alone.sit({ type: 'create_table', withBots: true, choices: { options: { target: 1 } } })
alone.playOn()
await alone.until(({ place }) => place.kind === 'result')
const packed = { table: ended, player: 'Alone', steps: alone.view.board.seq }
while (!(await hasPacked())) await delay(100)

async function arrive(name: string) {
  const player = await connect(name)
  const table = await player.sit({ type: 'join_queue', mode: 'ranked' })
  await player.client.request({ type: 'chat', table, text: `${name} 来了` })
  return player
}

const [leaver, north, ...others] = await Promise.all([arrive('Leaver'), arrive('North'), arrive('East'), arrive('南')])
leaver.client.act({ type: 'leave_match' })
await leaver.until(({ place }) => place.kind === 'out')
for (const player of others) player.playOn()
for (;;) {
  await north.until(() => north.owesMove && north.isSettled)
  const { game } = north.view
  if (game && game.tricks.length > 1 && game.trick.length > 0) break
  north.move()
}

const { failed, stderr } = await runCommand(server.env, 'backup', join(folder, 'data.backup.gz'))
const facts = {
  secret,
  password,
  banned: 'Leaver',
  playing: ['North', 'East', '南'],
  firstPlayerSees: north.view.game,
  packed,
}
await writeFile(join(folder, 'facts.json'), `${JSON.stringify(facts)}\n`)
await server.kill()
execFileSync('tar', ['-cJf', join(folder, 'embedded.tar.xz'), '-C', server.env.DATA_DIR, 'database'])
for (const player of [alone, leaver, north, ...others]) player.close()
await server.close()
if (failed) throw new Error(stderr)
