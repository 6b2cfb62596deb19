import { randomInt } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import type { Duration } from '@seatkeeper/protocol'
import { Club } from './club.ts'
import { Page } from './page.ts'

/** What survives a collection: bytes of heap and buffers, timers, and handles such as sockets. */
export interface Held {
  memory: number
  timers: number
  handles: number
}

export interface SoakResult {
  minutes: number
  visits: number
  before: Held
  after: Held
}

const pagesAtOnce = 100
const warmsFor = 3 * 60_000
const cutEvery = 70_000

/** Short enough that all which waits for a player, or counts them, has run out soon after the last has gone. */
const settings = {
  lobby: { targetScore: 1, quickPlayWait: '1s' },
  standIn: { think: '100ms' },
  modes: { casual: { disconnection: '20s', total: '40s' } },
  table: { pause: '20s', aloneInMemory: '20s' },
}
const restsFor = 90_000

const ways = [
  { type: 'join_queue', mode: 'casual' },
  { type: 'join_queue', mode: 'casual' },
  { type: 'create_table', withBots: true },
  { type: 'create_table', withBots: true, choices: { botLevel: 'advanced' } },
  { type: 'subscribe', topic: 'tournaments' },
] as const

/** Comes, plays and talks for a while, and goes at any point: with a word, or without. */
async function visit(club: Club): Promise<void> {
  const page = new Page(club.url)
  await page.enter(randomInt(10) === 0 ? 'register' : undefined)
  page.play(200)
  await page.ask(ways[randomInt(ways.length)] ?? ways[0])
  await delay(randomInt(30_000))
  const { client, view } = page.isSeated ? page.player : { client: undefined, view: undefined }
  await client?.request({ type: 'chat', table: view.board.id, text: 'Good game' })
  if (randomInt(3) === 0) client?.act({ type: 'leave_match' })
  page.player.close()
}

export async function soak(minutes: number): Promise<SoakResult> {
  const club = await Club.open('embedded', settings)
  let visits = 0

  async function churn(lasts: Duration): Promise<Held> {
    const end = performance.now() + lasts
    const cuts = setInterval(() => void club.ask('cut'), cutEvery)
    async function keepComing(): Promise<void> {
      // A cut can fall on a page's very first request.
      for (; performance.now() < end; visits++) await visit(club).catch(() => {})
    }
    await Promise.all(Array.from({ length: pagesAtOnce }, keepComing))
    clearInterval(cuts)
    await delay(restsFor)
    return club.ask('held')
  }

  try {
    // Code that has run once stays compiled, so the measure begins after a first spell of the same churn.
    const before = await churn(warmsFor)
    visits = 0
    const after = await churn(minutes * 60_000)
    return { minutes, visits, before, after }
  } finally {
    await club.close()
  }
}
