import type { Action, CatchUp, Claim, Command, Place } from '@seatkeeper/protocol'
import { Outbox } from './outbox.ts'
import { Replica, type ReplicaOwner } from './replica.ts'
import { Saved } from './saved.ts'
import type { Services } from './services.ts'
import type { KnownPlace } from './snapshot.ts'

/** Where the player is, what they see there, and what they have yet to be answered. */
export class Seating<View> {
  readonly outbox: Outbox<View>
  /** Set while the player has a seat, or watches. */
  replica: Replica<View> | undefined
  /** The table to ask the server about. */
  table: string | undefined
  private claim: Claim = 'load'
  private place: KnownPlace<View> = { kind: 'unknown' }
  private predictedWith: readonly Command[] = []
  private readonly saved: Saved | undefined

  constructor(
    private readonly services: Services<View>,
    private readonly owner: ReplicaOwner,
  ) {
    const { storage, account, watch } = services
    this.saved = watch === undefined ? new Saved(storage, account) : undefined
    const { table, outbox } = this.saved?.read() ?? { table: watch, outbox: [] }
    this.table = table
    this.outbox = new Outbox(services, outbox)
  }

  /** The same object until something in it changes. */
  knownPlace(): KnownPlace<View> {
    const { replica, place, outbox } = this
    if (!replica) return place
    const { table, seq, view } = replica
    if ('seq' in place && place.view === view && this.predictedWith === outbox.commands) return place
    this.predictedWith = outbox.commands
    this.place = this.isOnlooker
      ? { kind: 'onlooker', table, seq, view }
      : { kind: 'seat', table, seq, view, predicted: outbox.predict(view) }
    return this.place
  }

  private get isOnlooker(): boolean {
    return this.services.watch !== undefined
  }

  get mayGetSeatBack(): boolean {
    const { place, replica } = this
    if (replica) return false
    return (
      place.kind === 'elsewhere' || (place.kind === 'out' && place.exit.how === 'abandoned' && place.exit.mayReturn)
    )
  }

  /** A click counts once: were it repeated after a drop, an automatic retry could displace another page. */
  nextRestore(): { table?: string; seq?: number; claim: Claim } {
    const { table, replica, claim } = this
    if (claim !== 'load') this.claim = 'retry'
    return { table, seq: replica?.table === table ? replica?.resumeFrom : undefined, claim }
  }

  /** Until the server says otherwise. What was only predicted may never have reached it. */
  assume(place: KnownPlace<View>): void {
    this.place = place.kind === 'seat' ? { ...place, predicted: place.view } : place
  }

  insist(): void {
    const { place } = this
    this.claim = place.kind === 'elsewhere' && place.heldBy !== 'other_page' ? 'confirm' : 'click'
  }

  arrive(place: Place): void {
    this.claim = 'retry'
    this.table = place.kind === 'lobby' ? undefined : place.table
    if (place.kind === 'onlooker') return
    if (place.kind !== 'seat') return this.leave(place as KnownPlace<View>)
    this.outbox.keepOnly(place.table)
    this.catchUp(place.catchUp)
  }

  catchUp(catchUp: CatchUp): void {
    const { table } = this
    if (catchUp.by === 'view' && table !== undefined && this.replica?.table !== table) {
      this.replica = new Replica(this.services, this.owner, table, catchUp.seq, catchUp.view as View)
    }
    this.replica?.catchUp(catchUp)
  }

  act(action: Action): boolean {
    return (
      this.replica !== undefined && !this.isOnlooker && this.outbox.add(this.replica.table, this.replica.view, action)
    )
  }

  /** The outbox stays, because the seat may still be held. */
  putAside(): void {
    this.replica?.interrupt()
    this.replica = undefined
    this.table = undefined
    this.place = { kind: 'lobby' }
  }

  /** The server says nothing more once it has sent a table's last step. */
  leaveIfEnded(): void {
    const { replica } = this
    if (!replica?.isCurrent || !this.services.rules.hasEnded(replica.view)) return
    this.leave({ kind: 'result', table: replica.table, view: replica.view })
  }

  save(): void {
    // What is stored then belongs to the page that has the seat.
    if (this.place.kind !== 'elsewhere') this.saved?.write({ table: this.table, outbox: [...this.outbox.commands] })
  }

  private leave(place: KnownPlace<View>): void {
    this.replica?.interrupt()
    this.replica = undefined
    this.outbox.keepOnly(undefined)
    this.place = place
  }
}
