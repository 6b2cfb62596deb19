import type { GameUi } from '@seatkeeper/react/games'
import type { NamedGame } from '@seatkeeper/table'
import { fetchedOnce } from '../ui/on-demand.ts'
import { registry } from './registry.ts'

const screens = new Map(registry.map(({ rules, load }) => [rules, fetchedOnce(load)]))

function screensOf(game: NamedGame) {
  const found = screens.get(game)
  if (!found) throw new Error(`The game "${game.id}" is not in the registry`)
  return found
}

/** So that a table is drawn as soon as it is dealt. */
export const preloadUi = (game: NamedGame): void => screensOf(game).preload()

/** Suspends until the game's screens have been fetched. */
export const useGameUi = (game: NamedGame): GameUi => screensOf(game).use().ui
