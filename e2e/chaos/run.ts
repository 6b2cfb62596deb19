import { randomInt } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { Ticket } from '@seatkeeper/api'
import { register, remotePlayer } from '@seatkeeper/api/headless'
import type { Duration } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import { FaultProxy, type HeadlessPlayer } from '@seatkeeper/testkit'
import type { Subject } from '@seatkeeper/testkit/sim'
import type { Deployment, Stored } from './deployment.ts'
import { everyGame } from './games.ts'
import { type Testimony, takeTestimony } from './testimony.ts'

export interface ChaosOptions {
  kills: number
  /** They take the games in turn. */
  tables: number
  onProgress?: (line: string) => void
}

type Player = HeadlessPlayer<GameTypes> & { game: string | undefined }

const networkCount = 8
const mishaps: ((network: FaultProxy) => void)[] = [
  (network) => network.reset(),
  (network) => network.reset('client'),
  (network) => network.reset('server'),
  (network) => network.blackHole('up'),
  (network) => network.blackHole('down'),
  (network) => network.hold(),
  (network) => network.delay(200, 200),
]

const anyOf = <Item>(items: Item[]) => items[randomInt(items.length)] as Item

/** Resolves with false if the time ran out. */
async function waitFor(condition: () => boolean, within: Duration): Promise<boolean> {
  for (const end = Date.now() + within; !condition(); await sleep(50)) if (Date.now() > end) return false
  return true
}

async function newPlayer(
  url: string,
  network: FaultProxy,
  index: number,
  subject: Subject<GameTypes>,
): Promise<Player> {
  const login = await register(url, { name: `Chaos ${index}`, password: 'correct horse' })
  const choose = (view: unknown) => subject.choose(view, 'simple', (bound) => randomInt(bound))
  const { game } = subject
  return Object.assign(remotePlayer(network.url, login, { game, choose, recordsEvents: false }), { game: game.id })
}

const isFree = ({ snapshot: { state, place } }: Player) => state === 'connected' && place.kind !== 'seat'

/** Does what a person would: queues for the next match, and clicks "Try again". Returns a way to stop. */
function keepPlaying(players: Player[]): () => void {
  const tickets = new Map(players.map((player) => [player, new Ticket(player.client)]))
  const timer = setInterval(() => {
    for (const [player, ticket] of tickets) {
      if (player.snapshot.state === 'failed') player.client.reconnectNow()
      if (isFree(player) && !ticket.isWaiting) void ticket.join({ mode: 'ranked', game: player.game })
    }
  }, 500)
  return () => clearInterval(timer)
}

/**
 * Plays ranked matches through broken networks while the deployment is killed again and again, then heals everything
 * and lets the matches end. It rejects if no moves are confirmed between two kills. `audit` judges what it returns.
 */
export async function runChaos(
  deployment: Deployment,
  { kills, tables, onProgress = () => {} }: ChaosOptions,
): Promise<{ testimonies: Testimony[]; stored: Stored }> {
  const networks = await Promise.all(Array.from({ length: networkCount }, () => FaultProxy.start(deployment.port)))
  const players: Player[] = []
  let stopQueueing = () => {}
  let confirmed = 0
  try {
    const plan = Array.from({ length: tables }, (_, table) => everyGame[table % everyGame.length] ?? []).flat()
    for (const subject of plan.flatMap((subject) => Array.from({ length: subject.game.seats }, () => subject))) {
      players.push(await newPlayer(`http://127.0.0.1:${deployment.port}`, anyOf(networks), players.length, subject))
    }
    const records = players.map((player) => takeTestimony(player, () => confirmed++))
    for (const player of players) player.playOn(() => randomInt(50, 400))
    stopQueueing = keepPlaying(players)

    for (let kill = 1; kill <= kills; kill++) {
      const enough = confirmed + 4 * tables
      if (!(await waitFor(() => confirmed >= enough, 120_000)))
        throw new Error(`Play did not resume before kill ${kill}`)
      anyOf(mishaps)(anyOf(networks))
      await sleep(randomInt(1500))
      await deployment.kill()
      for (const network of networks) network.heal()
      await deployment.restart()
      onProgress(`kill ${kill} of ${kills}: ${confirmed} moves confirmed`)
    }

    stopQueueing()
    onProgress('letting the matches end')
    for (const player of players) {
      player.playOn()
      player.client.reconnectNow()
    }
    await Promise.all(players.map(({ client }) => client.request({ type: 'leave_queue' })))
    // A match that does not end is among the findings.
    await waitFor(() => players.every(isFree), 300_000)
    for (const player of players) player.close()
    return { testimonies: records.flat(), stored: await deployment.stored() }
  } finally {
    stopQueueing()
    for (const player of players) player.close()
    await Promise.all(networks.map((network) => network.close()))
  }
}
