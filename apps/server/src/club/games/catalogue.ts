import { type Refusal, refuse } from '@seatkeeper/protocol'
import { type GameName, type NamedGame, newestOfEach, requireGame, type Strategy } from '@seatkeeper/table'

export interface ServerGame {
  rules: NamedGame
  bots: Strategy
}

/** The games that this node knows. */
export class GameCatalogue {
  /** In every version, since a journal replays under the one that wrote it. */
  readonly all: NamedGame[]
  /** Those that a new table can play. */
  readonly offered: NamedGame[]
  readonly first: NamedGame

  constructor(private readonly entries: ServerGame[]) {
    this.all = entries.map(({ rules }) => rules)
    this.offered = newestOfEach(this.all)
    if (!this.offered[0]) throw new Error('No game is registered')
    this.first = this.offered[0]
  }

  /** The game that a request asks for. */
  chosen(id = this.first.id): NamedGame | Refusal {
    return this.offered.find((game) => game.id === id) ?? refuse('not_found', 'no_such_game')
  }

  /** Throws `UnknownGame`. */
  of(setup: { game?: GameName }): NamedGame {
    return requireGame(this.all, setup)
  }

  botsOf({ id, version }: Partial<GameName>): Strategy | undefined {
    return this.entries.find(({ rules }) => rules.id === id && rules.version === version)?.bots
  }
}

/** The game of a table's or a tournament's row, as a setup names it. */
export const namedIn = (row: { game: string; gameVersion: number }) => ({
  game: { id: row.game, version: row.gameVersion },
})
