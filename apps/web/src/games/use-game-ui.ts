import type { GameUi } from '@seatkeeper/react/games'
import type { NamedGame } from '@seatkeeper/table'
import { use } from 'react'
import { withinTime } from '../ui/on-demand.ts'
import { registry } from './registry.ts'

const screens = new Map<NamedGame, GameUi | Promise<GameUi>>()

function uiOf(game: NamedGame): GameUi | Promise<GameUi> {
  const known = screens.get(game)
  if (known) return known
  const { load } = registry.find(({ rules }) => rules === game) ?? registry[0]
  const loading = withinTime(load).then(({ ui }) => {
    screens.set(game, ui)
    return ui
  })
  screens.set(game, loading)
  return loading
}

/** So that a table is drawn as soon as it is dealt. If this fails, the table tries once more. */
export function preloadUi(game: NamedGame): void {
  Promise.resolve(uiOf(game)).catch(() => screens.delete(game))
}

/** Suspends until the game's screens have been fetched. */
export function useGameUi(game: NamedGame): GameUi {
  const ui = uiOf(game)
  return ui instanceof Promise ? use(ui) : ui
}
