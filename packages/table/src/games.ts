import type { GameName } from './game.ts'

/** The game of every table, or a list from which each table's setup names one. */
export type Games<Rules extends Partial<GameName>> = Rules | Rules[]

/** Undefined if the table's game, or that version of it, is not among these. */
export function gameOf<Rules extends Partial<GameName>>(
  games: Games<Rules>,
  { game: name }: { game?: GameName },
): Rules | undefined {
  if (!name) return Array.isArray(games) ? undefined : games
  return (Array.isArray(games) ? games : [games]).find(({ id, version }) => id === name.id && version === name.version)
}

/** The same, for a table whose game must be known. */
export function requireGame<Rules extends Partial<GameName>>(games: Games<Rules>, setup: { game?: GameName }): Rules {
  const game = gameOf(games, setup)
  if (game) return game
  throw new UnknownGame(`The game ${setup.game?.id}, version ${setup.game?.version}, is not known here`)
}

export class UnknownGame extends Error {}

/** Each game once, in the version that new tables play, and in the order of the list. */
export function newestOfEach<Rules extends GameName>(games: Rules[]): Rules[] {
  const newest = new Map<string, Rules>()
  for (const game of games) if (game.version > (newest.get(game.id)?.version ?? -Infinity)) newest.set(game.id, game)
  return [...newest.values()]
}
