import { randomInt } from 'node:crypto'
import type { TestServer } from '@seatkeeper/testkit'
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

/** Three always wait in the ranked queue, so that a newcomer who joins it is seated at once. */
const waitingForNewcomer = 3
/** Kept out of play, to take their places. */
const reserve = 3
const beat = 1000
const mishapEvery = 3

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
      this.fillTables()
      if (++this.beats % mishapEvery === 0) this.makeTrouble()
    }, beat)
  }

  async leave(): Promise<void> {
    clearInterval(this.timer)
    await Promise.all(this.players.map((player) => player.leave()))
  }

  private fillTables(): void {
    for (const player of this.players) player.returnToLobby()
    const idle = this.players.filter((player) => player.isIdle)
    const allowed = idle.filter((player) => !player.isBarred)
    const waiting = this.players.filter((player) => player.queued === 'ranked').length
    const spare = allowed.length - reserve

    if (waiting < waitingForNewcomer) {
      for (const player of allowed.slice(0, waitingForNewcomer - waiting)) player.queue('ranked')
    } else if (spare >= 4 && randomInt(4) === 0) {
      for (const player of allowed.slice(0, 3)) player.queue('casual')
    } else if (spare >= 4) {
      allowed.at(-1)?.queue('ranked')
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
