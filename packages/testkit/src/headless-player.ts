import { randomUUID } from 'node:crypto'
import {
  type Client,
  type ClientEvent,
  createClient,
  type Dial,
  type KeyValueStorage,
  type LastKnown,
  type Snapshot,
} from '@seatkeeper/client'
import {
  type Cancel,
  type Clock,
  type Closing,
  type Duration,
  isRefusal,
  type Request,
  steadyClock,
} from '@seatkeeper/protocol'
import { type Games, type GameTypes, type GameView, type TableView, viewRules } from '@seatkeeper/table'
import { FakePage, memoryStorage } from './fake-page.ts'
import { ProcessClock } from './process-clock.ts'
import { Tap } from './tap.ts'

export interface PlayerOptions<G extends GameTypes> {
  account: string
  /** Makes it an onlooker at this table. */
  watch?: string
  /** It starts from this, as a page that is loaded in a tunnel does. */
  lastKnown?: LastKnown<TableView<G>>
  dial: Dial
  game: Games<GameView<G>>
  /** A legal move, for a seat that owes one. */
  choose: (view: G['view']) => G['move']
  clock?: Clock
  storage?: KeyValueStorage
  page?: string
  beacon?: (closing: Closing) => void
  random?: () => number
  /** Off for long runs, where the record would grow without end. */
  recordsEvents?: boolean
}

type Event<G extends GameTypes> = ClientEvent<TableView<G>>

/** One page with nobody looking at it: the real client, and someone who can take its turns. It starts at once. */
export class HeadlessPlayer<G extends GameTypes> {
  readonly client: Client<TableView<G>>
  readonly page: FakePage
  /** This page's timers. While they are frozen, its sockets are not heard either. */
  readonly clock: ProcessClock
  readonly tap = new Tap()
  readonly events: Event<G>[] = []
  private readonly storage: KeyValueStorage
  private cancelPlaying: Cancel | undefined

  constructor(readonly options: PlayerOptions<G>) {
    const { account, watch, game, random = Math.random, recordsEvents = true } = options
    const clock = new ProcessClock(options.clock ?? steadyClock)
    const dial: Dial = (target, events) =>
      options.dial(target, {
        opened: () => clock.whenRunning(() => events.opened()),
        received: (message) => clock.whenRunning(() => events.received(message)),
        closed: () => clock.whenRunning(() => events.closed()),
      })
    this.clock = clock
    this.page = new FakePage(options.page ?? randomUUID(), options.beacon)
    this.storage = options.storage ?? memoryStorage()
    const { page, storage } = this
    const rules = viewRules(game)
    this.client = createClient({ account, watch, dial: this.tap.around(dial), clock, storage, page, rules, random })
    if (recordsEvents) this.client.on((event) => this.events.push(event))
    if (options.lastKnown) this.client.resume(options.lastKnown)
    else this.client.start()
  }

  get account(): string {
    return this.options.account
  }

  get snapshot(): Snapshot<TableView<G>> {
    return this.client.snapshot()
  }

  /** What the server has confirmed, at a table or as a result. */
  get view(): TableView<G> {
    const { place } = this.snapshot
    if (!('view' in place)) throw new Error(`No view in the place "${place.kind}"`)
    return place.view
  }

  /** Connected, with nothing unconfirmed. */
  get isSettled(): boolean {
    return this.snapshot.state === 'connected' && this.snapshot.outbox.length === 0
  }

  get owesMove(): boolean {
    const { place } = this.snapshot
    if (place.kind !== 'seat') return false
    const { board, you } = place.predicted
    return you !== null && Boolean(board.decisions[you]) && !board.clock.pause
  }

  eventsOf<Type extends Event<G>['type']>(type: Type): Extract<Event<G>, { type: Type }>[] {
    return this.events.filter((event): event is Extract<Event<G>, { type: Type }> => event.type === type)
  }

  /** Chooses a move, makes it and returns it. */
  move(): G['move'] {
    const move = this.options.choose(this.view.game)
    if (!this.client.act({ type: 'move', move })) throw new Error('The client did not take the move')
    return move
  }

  /** Takes every turn from now on, and is ready for every hand. A waiting room is left to the caller. */
  playOn(think: Duration | (() => Duration) = 0): void {
    this.stopPlaying()
    let cancelThought: Cancel | undefined
    const consider = () => {
      if (cancelThought || !this.nextAction()) return
      cancelThought = this.clock.after(typeof think === 'number' ? think : think(), () => {
        cancelThought = undefined
        const next = this.nextAction()
        if (next === 'move') this.move()
        if (next === 'ready') this.client.act({ type: 'ready', ready: true })
      })
    }
    const unsubscribe = this.client.subscribe(consider)
    this.cancelPlaying = () => {
      unsubscribe()
      cancelThought?.()
    }
    consider()
  }

  stopPlaying(): void {
    this.cancelPlaying?.()
  }

  /** Resolves at the first snapshot for which the condition holds. The limit is in real time. */
  until(condition: (snapshot: Snapshot<TableView<G>>) => unknown, within: Duration = 30_000): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        unsubscribe()
        const { state, place } = this.snapshot
        reject(new Error(`Still false after ${within} ms, ${state} at "${place.kind}": ${String(condition)}`))
      }, within)
      const check = () => {
        if (!condition(this.snapshot)) return
        clearTimeout(timer)
        unsubscribe()
        resolve()
      }
      const unsubscribe = this.client.subscribe(check)
      check()
    })
  }

  /** Asks for a seat, and resolves with its table once the player sits there. */
  async sit(request: Request): Promise<string> {
    const reply = await this.client.request(request)
    if (isRefusal(reply)) throw new Error(`${request.type} was refused: ${reply.refused}`)
    const isThere = ({ place, state }: Snapshot<TableView<G>>) =>
      state === 'connected' && place.kind === 'seat' && place.table === (reply.table ?? place.table)
    await this.until(isThere)
    return this.view.board.id
  }

  /** Another page of the same browser. */
  openTab(changes: Partial<PlayerOptions<G>> = {}): HeadlessPlayer<G> {
    return new HeadlessPlayer({ ...this.options, storage: this.storage, page: undefined, ...changes })
  }

  /** Unloads this page as a browser does, and returns the next. */
  reload(changes: Partial<PlayerOptions<G>> = {}): HeadlessPlayer<G> {
    this.page.signal('hidden')
    this.page.signal('unloading')
    this.close()
    return this.openTab(changes)
  }

  close(): void {
    this.stopPlaying()
    this.client.stop()
  }

  private nextAction(): 'move' | 'ready' | undefined {
    const { place } = this.snapshot
    if (place.kind !== 'seat' || !this.isSettled) return undefined
    if (this.owesMove) return 'move'
    const { board, you } = place.view
    const seat = you === null ? undefined : board.seats[you]
    return board.phase.kind === 'between' && seat?.kind === 'human' && !seat.ready ? 'ready' : undefined
  }
}
