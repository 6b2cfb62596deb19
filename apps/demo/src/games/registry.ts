// The one file of the demo that imports a game.
import { randomInt } from 'node:crypto'
import { chooseMove } from '@seatkeeper/hearts/bots'
import { type Hearts, type HeartsView, heartsView } from '@seatkeeper/hearts/rules'

export type DemoGame = Hearts

/** How a simulated player sees the game, and chooses a move. */
export const playing = {
  game: heartsView,
  choose: (view: HeartsView) => chooseMove(view, 'intermediate', (bound) => randomInt(bound)),
}
