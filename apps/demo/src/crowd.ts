import { randomInt } from 'node:crypto'
import { type NamedGame, newestOfEach } from '@seatkeeper/table'
import type { TestServer } from '@seatkeeper/testkit'
import { registry } from './games/registry.ts'
import { mishaps, ruinous } from './mishaps.ts'
import { SimulatedPlayer } from './simulated-player.ts'

// biome-ignore format: a list of words
const names = [
  'MoonShot', 'QueenDodger', 'LowClub', 'TrickOrTreat', 'VoidInSpades', 'DuckAndCover', 'HeartBreaker', 'AceHigh',
  'PassLeft', 'NightTrain', 'CafeWifi', 'TunnelVision', 'SlowHand', 'LastTrick', 'ZeroPoints', 'SmokeTheQueen',
  'DeuceLeads', 'ShortSuit', 'OneBar', 'Kibitzer', 'SecondDeal', 'TableTalk', 'FourthSeat', 'LongDiamond',
  'Cœur Brisé', 'Herzdame', 'Дама пик', 'Sin Corazones', '红心大战', '黑桃皇后', '全收之王', '地铁信号差',
  '梅花二', '月下射手', '不吃分', 'ハート割れ', '하트요정', 'Schwarze Katze', 'Rainha Preta', 'Hjerter Fri',
]

const games = newestOfEach(registry.map(({ rules }) => rules))
/** Kept out of play, to take the places of those who wait in a queue. */
const reserve = 3
const beat = 1000 / games.length
const mishapEvery = 3 * games.length

/** Sends the simulated players to tables, and brings trouble upon them. */
export class Crowd {
  private readonly players: SimulatedPlayer[] = []
  private timer: NodeJS.Timeout | undefined
  private beats = 0
  private readonly opening = [...ruinous]

  constructor(private readonly server: TestServer) {}

  get size(): number {
    return this.players.length
  }

  async gather(): Promise<void> {
    for (const name of names) this.players.push(await SimulatedPlayer.arrive(this.server, name))
    this.timer = setInterval(() => {
      for (const player of this.players) player.returnToLobby()
      const game = games[this.beats % games.length]
      if (game) this.fillTables(game)
      if (++this.beats % mishapEvery === 0) this.makeTrouble()
    }, beat)
  }

  async leave(): Promise<void> {
    clearInterval(this.timer)
    await Promise.all(this.players.map((player) => player.leave()))
  }

  /** A game's ranked queue always lacks just one, so that a newcomer who joins it is seated at once. */
  private fillTables({ id, seats }: NamedGame): void {
    const allowed = this.players.filter((player) => player.isIdle && !player.isBarred)
    const waiting = this.players.filter(({ queued }) => queued?.mode === 'ranked' && queued.game === id).length
    const hasSpare = allowed.length - reserve >= seats

    if (waiting < seats - 1) {
      for (const player of allowed.slice(0, seats - 1 - waiting)) player.queue('ranked', id)
    } else if (hasSpare && randomInt(4) === 0) {
      for (const player of allowed.slice(0, seats - 1)) player.queue('casual', id)
    } else if (hasSpare) {
      allowed.at(-1)?.queue('ranked', id)
    }
  }

  /** One of each kind of abandon comes first, so that the console soon has something to show. */
  private makeTrouble(): void {
    const candidates = this.players.filter((player) => player.isPlayingUntroubled)
    if (candidates.length === 0) return
    const mishap = this.opening.shift() ?? mishaps[randomInt(mishaps.length)]
    if (mishap) candidates[randomInt(candidates.length)]?.suffer(mishap)
  }
}
