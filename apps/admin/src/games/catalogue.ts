import { titleOf } from '@seatkeeper/react/games'
import { type Board, type GameTypes, newestOfEach, requireGame } from '@seatkeeper/table'
import { registry } from './registry.ts'

const allGames = registry.map(({ rules }) => rules)
export const offeredGames = newestOfEach(allGames)

const newest = (id: string | null) => registry.find(({ rules }) => rules.id === id && offeredGames.includes(rules))

export const gameWithId = (id: string) => newest(id)?.rules

export function gameAt(board: Board<GameTypes>): (typeof registry)[number] {
  const rules = requireGame(allGames, board)
  return registry[allGames.indexOf(rules)] as (typeof registry)[number]
}

export function titleOfGame(id: string): string {
  const game = gameWithId(id)
  return game ? titleOf(game) : id
}

/** From the name that an absence or a timeline stored. */
export const moveName = (game: string | null, name: string) => newest(game)?.ui.translateMove(name) ?? name

export const gameTitles = Object.fromEntries(offeredGames.map((game) => [game.id, titleOf(game)]))
