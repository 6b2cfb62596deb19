import { type Directory, type Entry, RefusedEntry, type Store } from '@seatkeeper/host'
import type { GameTypes } from '@seatkeeper/table'
import { MemoryStore, type StoreFault } from '../memory-store.ts'
import type { Stage } from './stage.ts'
import type { Witness } from './witness.ts'

export class Outage extends Error {}

/** The journal and the directory, which outlive every server process. */
export class Database<G extends GameTypes> implements Store<G>, Directory {
  readonly journal: MemoryStore<G>
  /** Each live table's latest `seq`. */
  readonly live = new Map<string, number>()
  owner = ''
  private readonly seats = new Map<string, string>()
  private hanging: Promise<void> | undefined
  private failing = false
  private powerCuts = 0
  /** Set while the disk is full, and told of each write that fails for it. Reads go on. */
  private onWriteWithoutRoom: (() => void) | undefined

  constructor(
    private readonly stage: Stage<G>,
    private readonly witnesses: Witness<G>[],
  ) {
    this.journal = new MemoryStore(stage.clock)
  }

  get isFailing(): boolean {
    return this.failing
  }

  async failUntil(over: Promise<void>, how: StoreFault | 'hang'): Promise<void> {
    this.failing = true
    if (how === 'hang') this.hanging = over
    else this.journal.fault = how
    await over
    this.failing = false
    this.hanging = undefined
    this.journal.fault = undefined
  }

  async fillDiskUntil(over: Promise<void>, onWrite: () => void): Promise<void> {
    this.failing = true
    this.onWriteWithoutRoom = onWrite
    await over
    this.failing = false
    this.onWriteWithoutRoom = undefined
  }

  /** What was written and not yet synced is gone. */
  cutPower(): void {
    this.powerCuts++
  }

  async append(entries: readonly Entry<G>[]): Promise<ReadonlySet<string>> {
    const { powerCuts } = this
    if (this.hanging) await this.hanging
    if (entries.length > 0) await this.sync(powerCuts)
    const before = entries.map(({ table }) => this.journal.entries(table).length)
    const stored = await this.journal.append(entries).catch((error: unknown) => {
      if (error instanceof RefusedEntry) throw error
      return undefined
    })
    for (const [index, { table, step }] of entries.entries()) {
      const entry = this.journal.entries(table)[step.seq - 1]
      if ((before[index] ?? 0) >= step.seq && stored?.has(table)) this.stage.coverage.count('stored step sent again')
      if (entry && step.seq === (this.live.get(table) ?? (before[index] === 0 ? 0 : NaN)) + 1) this.note(entry)
    }
    if (!stored) throw new Outage()
    return stored
  }

  async load(table: string) {
    if (this.hanging) await this.hanging
    const stored = await this.journal.load(table).catch(() => Promise.reject(new Outage()))
    if (stored.checkpoint && this.live.has(table)) this.stage.coverage.count('recovery from a checkpoint')
    return stored
  }

  /** As the club ends a table that can take no more steps, but at once: the club needs a write for it. */
  giveUp(table: string): void {
    this.live.delete(table)
    for (const [account, seatedAt] of this.seats) if (seatedAt === table) this.seats.delete(account)
    for (const witness of this.witnesses) witness.givenUp?.(table)
  }

  async tableOf(account: string): Promise<string | undefined> {
    await this.reach()
    return this.seats.get(account)
  }

  async ownerOf(table: string): Promise<string | undefined> {
    await this.reach()
    return this.live.has(table) ? this.owner : undefined
  }

  private async sync(powerCuts: number): Promise<void> {
    await this.stage.sleep(this.journal.latency)
    this.onWriteWithoutRoom?.()
    if (powerCuts !== this.powerCuts) this.stage.coverage.count('unsynced write lost')
    if (powerCuts !== this.powerCuts || this.onWriteWithoutRoom) throw new Outage()
  }

  private async reach(): Promise<void> {
    await (this.hanging ?? this.stage.sleep(this.journal.latency))
    if (this.journal.fault === 'down') throw new Outage()
  }

  private note(entry: Entry<G>): void {
    const { table, step, effects } = entry
    this.live.set(table, step.seq)
    for (const event of step.events) if (event.type === 'seated') this.seats.set(event.account, table)
    for (const effect of effects) {
      if (effect.type === 'seat_freed') this.seats.delete(effect.account)
      if (effect.type === 'ended') this.live.delete(table)
    }
    for (const witness of this.witnesses) witness.stored?.(entry)
  }
}
