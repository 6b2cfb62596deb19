import type { GameUi } from '@seatkeeper/react/games'
import type { NamedGame } from '@seatkeeper/table'
import { use } from 'react'
import { withinTime } from '../ui/on-demand.ts'
import { registry } from './registry.ts'

const screens = new Map<NamedGame, Promise<GameUi>>()

function uiOf(game: NamedGame): Promise<GameUi> {
  const known = screens.get(game)
  if (known) return known
  const { load } = registry.find(({ rules }) => rules === game) ?? registry[0]
  const loading: Promise<GameUi> = withinTime(load).then(({ ui }) => {
    // So marked, `use` reads it without suspending.
    void Object.assign(loading, { status: 'fulfilled', value: ui })
    return ui
  })
  screens.set(game, loading)
  return loading
}

/** So that a table is drawn as soon as it is dealt. If this fails, the table tries once more. */
export function preloadUi(game: NamedGame): void {
  uiOf(game).catch(() => screens.delete(game))
}

/** Suspends until the game's screens have been fetched. */
export function useGameUi(game: NamedGame): GameUi {
  // Even when they are here: a render that suspended in `use` must call it again, or the hooks after it throw.
  return use(uiOf(game))
}
