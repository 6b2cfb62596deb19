import { hearts } from '@seatkeeper/hearts/rules'
import { ActivePlayers, INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js'
import { afterMove, newMatch } from './rules.js'

export const game = {
  name: 'hearts',
  setup: () => newMatch(),
  // The rules know whose turn it is, and all four pass at once.
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    act: { client: false, move: ({ G, playerID }, move) => afterMove(G, Number(playerID), move) ?? INVALID_MOVE },
  },
  playerView: ({ G, playerID }) => hearts.viewFor(G, Number(playerID)),
}
