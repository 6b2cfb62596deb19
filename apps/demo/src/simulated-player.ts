import { randomInt, randomUUID } from 'node:crypto'
import { type QueueMode, Ticket } from '@seatkeeper/api'
import { standing } from '@seatkeeper/api/discipline'
import { type Login, register, remotePlayer } from '@seatkeeper/api/headless'
import { isRefusal } from '@seatkeeper/protocol'
import { type GameTypes, requireGame } from '@seatkeeper/table'
import { FaultProxy, type HeadlessPlayer, type TestServer } from '@seatkeeper/testkit'
import { registry } from './games/registry.ts'

const games = registry.map(({ rules, bots }) => ({ ...rules, bots }))
const thinking = () => randomInt(400, 1300)
const waitAfterRefusal = 20_000

export type Mishap = (player: SimulatedPlayer) => Promise<void>

/** The real client on a real socket, behind a network that can be broken. */
export class SimulatedPlayer {
  tab: HeadlessPlayer<GameTypes>
  private ticket: Ticket
  private troubled = false
  private barredUntil = 0

  private constructor(
    private readonly url: string,
    private readonly login: Login,
    readonly network: FaultProxy,
  ) {
    const choose = (view: unknown) =>
      requireGame(games, this.tab.view.board).bots.choose(view, 'intermediate', (bound) => randomInt(bound))
    this.tab = remotePlayer<GameTypes>(network.url, login, { game: games, choose, recordsEvents: false })
    this.ticket = new Ticket(this.tab.client)
    this.settle()
  }

  static async arrive({ url, port }: TestServer, name: string): Promise<SimulatedPlayer> {
    const login = await register(url, { name, password: randomUUID() })
    return new SimulatedPlayer(url, login, await FaultProxy.start(port))
  }

  get queued(): { mode: QueueMode; game?: string } | undefined {
    const { state } = this.ticket
    return state.kind === 'asking' || state.kind === 'held' ? state : undefined
  }

  get isIdle(): boolean {
    return !this.troubled && this.tab.isSettled && this.tab.snapshot.place.kind === 'lobby' && !this.queued
  }

  get isBarred(): boolean {
    return Date.now() < this.barredUntil
  }

  get isPlayingUntroubled(): boolean {
    return !this.troubled && this.tab.isSettled && this.tab.snapshot.place.kind === 'seat'
  }

  queue(mode: QueueMode, game: string): void {
    void this.ticket.join({ mode, game }).then((reply) => {
      if (isRefusal(reply)) this.barredUntil = Date.now() + waitAfterRefusal
    })
  }

  returnToLobby(): void {
    const { place, failure } = this.tab.snapshot
    if (this.troubled) return
    if (failure === 'network') this.tab.client.reconnectNow()
    else if (place.kind === 'result' || place.kind === 'out') this.tab.client.toLobby()
  }

  suffer(mishap: Mishap): void {
    this.troubled = true
    void mishap(this)
      .catch((error: Error) => console.warn(`${this.login.me.name}: ${error.message}`))
      .finally(() => {
        this.troubled = false
        this.settle()
      })
  }

  closeTab(): void {
    this.tab.page.signal('hidden')
    this.tab.page.signal('unloading')
    this.tab.close()
  }

  openTab(): void {
    this.tab = this.tab.openTab()
    this.ticket = new Ticket(this.tab.client)
  }

  /** Appeals the latest penalty, if the trouble brought one. */
  async appeal(text: string): Promise<void> {
    this.tab.client.reconnectNow()
    await this.tab.until(({ state }) => state === 'connected')
    const headers = { cookie: this.login.cookie, 'content-type': 'application/json' }
    const { abandons } = standing.parse(await (await fetch(`${this.url}/api/me/standing`, { headers })).json())
    const [latest] = abandons
    if (!latest?.penalty?.deducted || latest.penalty.appeal) return
    await fetch(`${this.url}/api/penalties/${latest.id}/appeal`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ text }),
    })
  }

  async leave(): Promise<void> {
    this.tab.close()
    await this.network.close()
  }

  /** Back to playing, on an ordinary line. */
  private settle(): void {
    this.network.delay(randomInt(8, 50), 10)
    this.tab.playOn(thinking)
  }
}
