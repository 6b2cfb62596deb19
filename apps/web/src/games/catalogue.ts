import type { View } from '@seatkeeper/react'
import { titleOf } from '@seatkeeper/react/games'
import { createSavedStore, useStore } from '@seatkeeper/react/ui'
import { newestOfEach, requireGame } from '@seatkeeper/table'
import { registry } from './registry.ts'

/** In every version. */
export const allGames = registry.map(({ rules }) => rules)
export const offeredGames = newestOfEach(allGames)

export const gameWithId = (id: string) => offeredGames.find((game) => game.id === id)

export const rulesAt = ({ board }: Pick<View, 'board'>) => requireGame(allGames, board)

export function titleOfGame(id: string): string {
  const game = gameWithId(id)
  return game ? titleOf(game) : id
}

export const lastChosenGame = createSavedStore('seatkeeper.game')

export const chosenGame = (id = lastChosenGame.get()) => gameWithId(id) ?? offeredGames[0] ?? registry[0].rules

export const useChosenGame = () => chosenGame(useStore(lastChosenGame))
