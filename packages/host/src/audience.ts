import { type CatchUp, type Duration, hashView, type Line, type Place, type ServerMessage } from '@seatkeeper/protocol'
import {
  type GameTypes,
  playerAt,
  type SeatIndex,
  type Step,
  stepFor,
  type TableState,
  viewFor,
} from '@seatkeeper/table'
import { placeAfter } from './places.ts'
import { Ring } from './ring.ts'
import type { Identity, Link, TableOptions } from './seams.ts'

/** A connection, as its table sees it. */
export interface Member extends Link {
  readonly identity: Identity
  /** It no longer has the seat. */
  unseat(): void
}

/** The command that a step confirms to the seat that sent it. */
export interface Confirmation {
  seat: SeatIndex
  number: number
}

const isSamePage = (a: Identity, b: Identity) => a.login === b.login && a.page === b.page

/** The connections that hold a table's seats, and all that they are sent about it. */
export class Audience<G extends GameTypes> {
  readonly ring: Ring<G>
  /** Each seat's last reported round trip. It outlives the connection, for the record of the absence. */
  readonly latencies: (Duration | null)[]
  /** Likewise, what each seat's client last said of its line. */
  readonly lines: (Line | null)[]
  private readonly members: (Member | undefined)[] = []
  private readonly lastSeated: (Identity | undefined)[] = []

  constructor(private readonly options: Pick<TableOptions<G>, 'game' | 'ringSize'>) {
    this.ring = new Ring(options.ringSize)
    this.latencies = Array.from({ length: options.game.seats }, () => null)
    this.lines = this.latencies.map(() => null)
  }

  seatOf(member: Member): SeatIndex | undefined {
    const seat = this.members.indexOf(member)
    return seat < 0 ? undefined : seat
  }

  /** An earlier attempt's restore can arrive after a later one's. */
  isOutdated(seat: SeatIndex, identity: Identity): boolean {
    const last = this.lastSeated[seat]
    return last !== undefined && isSamePage(last, identity) && last.connection > identity.connection
  }

  admit(seat: SeatIndex, member: Member, table: string): void {
    const former = this.members[seat]
    if (former && former !== member) {
      const heldBy = former.identity.login === member.identity.login ? 'other_page' : 'other_login'
      if (isSamePage(former.identity, member.identity)) this.remove(seat)?.close('superseded')
      else this.release(seat, { kind: 'elsewhere', table, heldBy })
    }
    this.members[seat] = member
    this.lastSeated[seat] = member.identity
  }

  remove(seat: SeatIndex): Member | undefined {
    const member = this.members[seat]
    this.members[seat] = undefined
    member?.unseat()
    return member
  }

  /** Sends a stored step to every seat, then lets go of those that it unseated. */
  show(step: Step<G>, state: TableState<G>, confirmation: Confirmation | undefined): void {
    const { game } = this.options
    this.ring.push(step)
    for (const [seat, member] of this.members.entries()) {
      if (!member) continue
      const confirms = confirmation?.seat === seat ? confirmation.number : undefined
      member.send({ type: 'step', ...stepFor(game, step, seat), confirms })
      this.letGoIfUnseated(seat, member, state)
    }
  }

  tell(message: ServerMessage): void {
    for (const member of this.members) member?.send(message)
  }

  /** The table has left this host. Whoever is still seated must find it again. */
  dismiss(): void {
    for (const seat of this.members.keys()) this.remove(seat)?.close('server_close')
  }

  hash(state: TableState<G>, seat: SeatIndex): string {
    return hashView(viewFor(this.options.game, state, seat))
  }

  /** The steps after `from` if the ring has them all, and otherwise the whole view. */
  catchUp(state: TableState<G>, seat: SeatIndex, from: number | undefined): CatchUp {
    const { game } = this.options
    const { seq } = state.board
    const satAt = playerAt(state.board, seat)?.seatedAt ?? Infinity
    const behind = from !== undefined && from >= satAt ? seq - from : -1
    const missed = this.ring.latest(behind)
    if (missed.length !== behind) return { by: 'view', seq, view: viewFor(game, state, seat) }
    return { by: 'replay', seq, hash: this.hash(state, seat), steps: missed.map((step) => stepFor(game, step, seat)) }
  }

  private letGoIfUnseated(seat: SeatIndex, member: Member, state: TableState<G>): void {
    const human = playerAt(state.board, seat)
    if (!human) this.release(seat, placeAfter(this.options.game, state, member.identity.account))
    else if (state.board.phase.kind === 'ended') this.remove(seat)
    // Its page sent `closing`. If it lives on after all, it reconnects.
    else if (human.presence.kind !== 'here') this.remove(seat)?.close('superseded')
  }

  private release(seat: SeatIndex, place: Place): void {
    this.remove(seat)?.send({ type: 'released', place })
  }
}
