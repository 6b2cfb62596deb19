import type { View } from '@seatkeeper/react'
import { titleOf } from '@seatkeeper/react/games'
import { createSavedStore, useStore } from '@seatkeeper/react/ui'
import { type NamedGame, newestOfEach, requireGame } from '@seatkeeper/table'
import { useSite } from '../club/use-site.ts'
import { registry } from './registry.ts'

/** In every version. */
export const allGames = registry.map(({ rules }) => rules)
const offeredGames = newestOfEach(allGames)

export const gameWithId = (id: string) => offeredGames.find((game) => game.id === id)

export const inLobby = (game: NamedGame) => registry.find(({ rules }) => rules === game)?.lobby

export const rulesAt = ({ board }: Pick<View, 'board'>) => requireGame(allGames, board)

export function titleOfGame(id: string): string {
  const game = gameWithId(id)
  return game ? titleOf(game) : id
}

export const lastChosenGame = createSavedStore('seatkeeper.game')

export const chosenGame = (id = lastChosenGame.get()) => gameWithId(id) ?? offeredGames[0] ?? registry[0].rules

/** Without those that the club has switched off. */
export function useOpenGames(): NamedGame[] {
  const closed = useSite()?.closedGames
  return offeredGames.filter(({ id }) => !closed?.includes(id))
}

export function useChosenGame(): NamedGame {
  const chosen = chosenGame(useStore(lastChosenGame))
  const open = useOpenGames()
  return open.includes(chosen) ? chosen : (open[0] ?? chosen)
}
