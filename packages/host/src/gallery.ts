import { type Cancel, hashView, type Place, type ServerMessage, type WhyTurnedAway } from '@seatkeeper/protocol'
import {
  type Board,
  type GameTypes,
  mayBeWatched,
  type Step,
  stepFor,
  type TableState,
  viewFor,
} from '@seatkeeper/table'
import { Broadcast } from './broadcast.ts'
import { hasLiveSeat } from './places.ts'
import type { Identity, Link, TableOptions } from './seams.ts'

/** A connection that watches a table. */
export interface Onlooker extends Link {
  readonly identity: Identity
}

const countEvery = 1_000

const pageOf = ({ identity }: Onlooker) => `${identity.account} ${identity.page}`

/** A player may not watch their own match, or the onlookers' chat would reach them. */
export function whyNotWatch(state: TableState<GameTypes>, account: string): WhyTurnedAway | undefined {
  if (hasLiveSeat(state, account)) return 'seated'
  return mayBeWatched(state.board) ? undefined : 'private'
}

/** A table's onlookers, and all that they are sent about it. Each message is built once for all of them. */
export class Gallery<G extends GameTypes> {
  private readonly onlookers = new Map<string, Onlooker>()
  private readonly broadcast: Broadcast<Onlooker>
  private latest: { board: Board<G>; hash: string; synced: ServerMessage } | undefined
  /** As it was last told. */
  private count = 0
  private cancelCount: Cancel | undefined

  constructor(
    private readonly options: Pick<TableOptions<G>, 'game' | 'clock' | 'mostOnlookers'>,
    private readonly tellSeats: (message: ServerMessage) => void,
  ) {
    this.broadcast = new Broadcast(options.clock)
  }

  has(onlooker: Onlooker): boolean {
    return this.onlookers.get(pageOf(onlooker)) === onlooker
  }

  /** A page's new socket takes the place of its old one. Undefined if this one is the older. */
  admit(onlooker: Onlooker, state: TableState<G>): Place | undefined {
    const { mostOnlookers = 2_000 } = this.options
    const table = state.board.id
    const former = this.onlookers.get(pageOf(onlooker))
    const isFull = !former && this.onlookers.size >= mostOnlookers
    const why = whyNotWatch(state, onlooker.identity.account) ?? (isFull ? 'full' : undefined)
    if (why) return { kind: 'turned_away', table, why }
    if (former && former.identity.connection > onlooker.identity.connection) return undefined

    this.onlookers.set(pageOf(onlooker), onlooker)
    if (former !== onlooker) former?.close('superseded')
    this.countSoon()
    return { kind: 'onlooker', table }
  }

  remove(onlooker: Onlooker): void {
    if (!this.has(onlooker)) return
    this.onlookers.delete(pageOf(onlooker))
    this.countSoon()
  }

  /** Sends a stored step to every onlooker, except those whom it has shut out. */
  show(step: Step<G>, state: TableState<G>): void {
    if (this.onlookers.size === 0) return
    const mayShutOut = step.events.some(({ type }) => type === 'onlookers_allowed' || type === 'seated')
    for (const onlooker of mayShutOut ? this.onlookers.values() : []) {
      const why = whyNotWatch(state, onlooker.identity.account)
      if (!why) continue
      this.remove(onlooker)
      this.send(onlooker, { type: 'released', place: { kind: 'turned_away', table: state.board.id, why } })
    }
    this.tell({ type: 'step', ...stepFor(this.options.game, step, null) })
    if (state.board.phase.kind === 'ended') this.onlookers.clear()
  }

  /** `except` are accounts. */
  tell(message: ServerMessage, except?: ReadonlySet<string>): void {
    Object.freeze(message)
    if (this.onlookers.size === 0) return
    this.broadcast.add(this.onlookers.values(), (onlooker) => {
      if (!except?.has(onlooker.identity.account)) onlooker.send(message)
    })
  }

  /** After whatever the onlooker is still due. */
  send(onlooker: Onlooker, message: ServerMessage): void {
    this.broadcast.add([onlooker], () => onlooker.send(message))
  }

  /** Always by the whole view, since that is shared. */
  catchUp(onlooker: Onlooker, state: TableState<G>): void {
    this.send(onlooker, this.viewOf(state).synced)
  }

  hash(state: TableState<G>): string {
    return this.viewOf(state).hash
  }

  /** For someone who has just arrived. */
  tellCount(link: Link): void {
    if (this.count > 0) link.send({ type: 'onlookers', count: this.count })
  }

  /** The table has left this host. Its onlookers must find it again, at its heir if that is known. */
  dismiss(heir?: string): void {
    const onlookers = [...this.onlookers.values()]
    this.onlookers.clear()
    this.cancelCount?.()
    for (const onlooker of onlookers) {
      if (heir !== undefined) onlooker.send({ type: 'redirect', node: heir })
      onlooker.close('server_close')
    }
  }

  private viewOf(state: TableState<G>) {
    const { board } = state
    if (this.latest?.board !== board) {
      const view = viewFor(this.options.game, state, null)
      const synced = Object.freeze<ServerMessage>({ type: 'synced', catchUp: { by: 'view', seq: board.seq, view } })
      this.latest = { board, hash: hashView(view), synced }
    }
    return this.latest
  }

  private countSoon(): void {
    this.cancelCount ??= this.options.clock.after(countEvery, () => {
      this.cancelCount = undefined
      const count = new Set([...this.onlookers.values()].map(({ identity }) => identity.account)).size
      if (count === this.count) return
      this.count = count
      this.tellSeats({ type: 'onlookers', count })
      this.tell({ type: 'onlookers', count })
    })
  }
}
