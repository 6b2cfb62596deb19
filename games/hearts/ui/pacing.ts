import type { Duration } from '@seatkeeper/protocol'
import type { SeatIndex } from '@seatkeeper/table'
import { claimIn, type HeartsView, type Play, type Trick } from '../rules/index.ts'

// The middle of the table is drawn in frames, five to a trick: empty, then one for each card.
// It may trail behind the game, so that a burst of plays can be read. The hand and the clocks never do.

const framesPerTrick = 5
const furthestBehind = 2 * framesPerTrick

export interface ShownTrick {
  plays: Play[]
  /** Set once the trick is complete. */
  winner?: SeatIndex
}

export function latestFrame({ tricks, trick }: HeartsView): number {
  return tricks.length * framesPerTrick + trick.length
}

export function trickAt({ tricks, trick }: HeartsView, frame: number): ShownTrick {
  const finished = tricks[Math.floor(frame / framesPerTrick)]
  const count = frame % framesPerTrick
  if (finished && count === finished.plays.length) return finished
  return { plays: (finished?.plays ?? trick).slice(0, count) }
}

/** How long a frame stays before the next may replace it. */
export function dwellOf(frame: number): Duration {
  const count = frame % framesPerTrick
  if (count === framesPerTrick - 1) return 1400
  return count === 0 ? 0 : 260
}

/** The frame to draw when `wanted` is due. The player's own card, and all that they must answer, show at once. */
export function frameToDraw(game: HeartsView, wanted: number): number {
  const latest = latestFrame(game)
  if (claimIn(game)) return latest
  const tricks = [...game.tricks.map(({ plays }) => plays), game.trick]
  const ownCards = tricks.map((plays, index) => {
    const position = plays.findIndex(({ seat }) => seat === game.seat)
    return position < 0 ? 0 : index * framesPerTrick + position + 1
  })
  // A player who leads has nothing to answer, and can go on reading the trick that they took.
  const toAnswer = game.trick.length > 0 ? latest : latest - 1
  const ownTurn = game.turn !== null && game.turn === game.seat ? toAnswer : 0
  return Math.min(latest, Math.max(wanted, latest - furthestBehind, ownTurn, ...ownCards))
}

/** The jump to the player's turn may cut the last trick short, so it stays in small until they have answered. */
export function trickToRecall({ seat, turn, trick, tricks }: HeartsView): Trick | undefined {
  return turn !== null && turn === seat && trick.length > 0 ? tricks.at(-1) : undefined
}
