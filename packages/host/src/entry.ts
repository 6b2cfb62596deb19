import type { Games } from '@seatkeeper/table'
import {
  apply,
  deservesCheckpoint,
  effectsOf,
  type Game,
  type GameTypes,
  requireGame,
  type Step,
  type TableState,
  UnknownGame,
} from '@seatkeeper/table'
import { type Entry, type Store, type Stored, UnknownFormat, UnreadableJournal } from './store.ts'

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
export function stateFrom<G extends GameTypes>(games: Games<Game<G>>, stored: Stored<G>): TableState<G> | null {
  const { checkpoint, steps } = stored
  if (!checkpoint && steps.length === 0) return null
  const game = requireGame(games, checkpoint?.board ?? steps[0]?.setup ?? {})
  return steps.reduce<TableState<G> | null>((state, step) => apply(game, state, step), checkpoint)
}

export type Recovery<G extends GameTypes> =
  { state: TableState<G> | null; steps: Step<G>[] } | { unknown: string } | { broken: unknown }

/** Tells a table that is broken or unknown, which is an answer, from a store that is away, which rejects. */
export async function recover<G extends GameTypes>(
  games: Games<Game<G>>,
  store: Store<G>,
  table: string,
): Promise<Recovery<G>> {
  let stored: Stored<G> | undefined
  try {
    stored = await store.load(table)
    return { state: stateFrom(games, stored), steps: stored.steps }
  } catch (error) {
    if (error instanceof UnknownGame || error instanceof UnknownFormat) return { unknown: error.message }
    if (stored || error instanceof UnreadableJournal) return { broken: error }
    throw error
  }
}
