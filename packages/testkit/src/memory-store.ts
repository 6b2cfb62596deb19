import { type Entry, RefusedEntry, type Store, type Stored } from '@seatkeeper/host'
import type { Clock, Duration } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'

/** `down` stores nothing. `lost_answer` stores the entries and rejects all the same. */
export type StoreFault = 'down' | 'lost_answer'

/** A journal in memory, with the real one's epochs and its ways of failing. */
export class MemoryStore<G extends GameTypes> implements Store<G> {
  private readonly journals = new Map<string, Entry<G>[]>()
  private readonly epochs = new Map<string, number>()
  /** Lasts until it is cleared. */
  fault: StoreFault | undefined
  /** Entries that it will not take, as a database might not for a constraint or a damaged page. */
  refuses: ((entry: Entry<G>) => boolean) | undefined
  latency: Duration = 1

  constructor(private readonly clock: Clock) {}

  /** Hands the table to a new owner, and returns that owner's epoch. A new table's is 1. */
  adopt(table: string): number {
    const epoch = this.epochOf(table) + 1
    this.epochs.set(table, epoch)
    return epoch
  }

  forget(table: string): void {
    this.journals.delete(table)
    this.epochs.delete(table)
  }

  tables(): string[] {
    return [...this.journals.keys()]
  }

  /** Everything stored for a table, effects included, oldest first. */
  entries(table: string): readonly Entry<G>[] {
    return this.journals.get(table) ?? []
  }

  async append(entries: readonly Entry<G>[]): Promise<ReadonlySet<string>> {
    await this.reach()
    if (this.refuses && entries.some(this.refuses)) throw new RefusedEntry('The store refuses this step')
    const stored = new Set(entries.filter((entry) => this.insert(entry)).map(({ table }) => table))
    if (this.fault === 'lost_answer') throw new Error('The answer of the store was lost')
    return stored
  }

  async load(table: string): Promise<Stored<G>> {
    await this.reach()
    const entries = this.entries(table)
    const last = entries.findLastIndex(({ checkpoint }) => checkpoint)
    return { checkpoint: entries[last]?.checkpoint ?? null, steps: entries.slice(last + 1).map(({ step }) => step) }
  }

  private epochOf(table: string): number {
    return this.epochs.get(table) ?? 1
  }

  private async reach(): Promise<void> {
    await new Promise<void>((resolve) => this.clock.after(this.latency, resolve))
    if (this.fault === 'down') throw new Error('The store is down')
  }

  private insert(entry: Entry<G>): boolean {
    const journal = this.journals.get(entry.table) ?? []
    const earlier = journal.findLast(({ step }) => step.seq === entry.step.seq)
    if (earlier) return earlier.epoch === entry.epoch
    if (entry.epoch !== this.epochOf(entry.table)) return false
    // Through JSON, as on the way to a real database.
    journal.push(JSON.parse(JSON.stringify(entry)) as Entry<G>)
    this.journals.set(entry.table, journal)
    return true
  }
}
