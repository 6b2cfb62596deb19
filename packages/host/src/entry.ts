import {
  apply,
  deservesCheckpoint,
  effectsOf,
  type Game,
  type GameTypes,
  type Step,
  type TableState,
} from '@seatkeeper/table'
import { type Entry, type Store, type Stored, UnreadableJournal } from './store.ts'

/** What to store for a step, and the state that follows once it is stored. */
export function entryFor<G extends GameTypes>(
  game: Game<G>,
  before: TableState<G> | null,
  step: Step<G>,
  epoch: number,
): { entry: Entry<G>; state: TableState<G> } {
  const state = apply(game, before, step)
  const entry: Entry<G> = { table: state.board.id, epoch, step, effects: effectsOf(game, before, step, state) }
  if (deservesCheckpoint(step, state)) entry.checkpoint = state
  return { entry, state }
}

/** A table is a fold over its journal. Null for one that has no step. */
export function stateFrom<G extends GameTypes>(game: Game<G>, { checkpoint, steps }: Stored<G>): TableState<G> | null {
  return steps.reduce<TableState<G> | null>((state, step) => apply(game, state, step), checkpoint)
}

/** Tells a table that is broken, which is an answer, from a store that is away, which rejects. */
export async function recover<G extends GameTypes>(
  game: Game<G>,
  store: Store<G>,
  table: string,
): Promise<{ state: TableState<G> | null; steps: Step<G>[] } | { broken: unknown }> {
  let stored: Stored<G> | undefined
  try {
    stored = await store.load(table)
    return { state: stateFrom(game, stored), steps: stored.steps }
  } catch (error) {
    if (stored || error instanceof UnreadableJournal) return { broken: error }
    throw error
  }
}
