import type { Effect, GameTypes, Step, TableState } from '@seatkeeper/table'

export interface Entry<G extends GameTypes> {
  table: string
  /** The owner's epoch. It rises whenever the table changes hands, a restart included. */
  epoch: number
  step: Step<G>
  effects: Effect[]
  /** The state after the step, when it is worth keeping to shorten recovery. An ending always has one. */
  checkpoint?: TableState<G>
}

/** The latest checkpoint, if there is one, and every step after it. */
export interface Stored<G extends GameTypes> {
  checkpoint: TableState<G> | null
  steps: Step<G>[]
}

/** Stored data that is damaged. Reading it again will not help. */
export class UnreadableJournal extends Error {}

/** Stored data from a newer release, which can read it. */
export class UnknownFormat extends Error {}

/** The store works, and will not take one of these entries. It has stored none of them. */
export class RefusedEntry extends Error {}

export interface Store<G extends GameTypes> {
  /**
   * Stores each entry whole, if its epoch still holds, and resolves with the tables whose entry is now stored.
   * There is at most one entry a table. A rejection means that the outcome is unknown: the host sends the same
   * entries again, and one that did get stored must then be reported as stored, without repeating its effects.
   * `RefusedEntry` is the exception: the host finds the entry at fault, and sets its table aside.
   * With no entries it only proves that the database answers. It must settle in bounded time.
   */
  append(entries: readonly Entry<G>[]): Promise<ReadonlySet<string>>
  /** An unknown table has no checkpoint and no steps. Any rejection but those two is taken for an outage. */
  load(table: string): Promise<Stored<G>>
}
