import { apply } from './apply.ts'
import type { Game, GameTypes } from './game.ts'
import type { TableState } from './model.ts'
import type { Step } from './step.ts'

/** The table as it stood at the end of each hand of a journal. */
export function endsOfHands<G extends GameTypes>(game: Game<G>, steps: readonly Step<G>[]): TableState<G>[] {
  let state: TableState<G> | null = null
  return steps.flatMap((step) => {
    state = apply(game, state, step)
    const hasMove = step.events.some(({ type }) => type === 'moved' || type === 'stood_in')
    return hasMove && game.progress(state.game).stage !== 'playing' ? [state] : []
  })
}
