import { type Card, suitOf } from '@seatkeeper/cards'
import type { SeatIndex } from '@seatkeeper/table'
import { beats, isPointCard, JACK_OF_DIAMONDS, QUEEN_OF_SPADES } from './cards.ts'
import type { HandScore, Play, PublicState, Trick } from './model.ts'
import type { HeartsOptions } from './schemas.ts'
import { atSeat } from './seats.ts'

export const QUEEN_POINTS = 13
export const JACK_POINTS = -10
const MOON_POINTS = 26

export function pointsOf(card: Card, options: HeartsOptions): number {
  if (card === QUEEN_OF_SPADES) return QUEEN_POINTS
  if (card === JACK_OF_DIAMONDS && options.jackOfDiamonds) return JACK_POINTS
  return suitOf(card) === 'H' ? 1 : 0
}

/** The play that takes a trick, or holds one in progress. There must be at least one. */
export function winningPlay(plays: readonly Play[]): Play {
  return plays.reduce((best, play) => (beats(play.card, best.card) ? play : best))
}

export function scoreTrick(plays: Play[], options: HeartsOptions): Trick {
  const points = plays.reduce((sum, { card }) => sum + pointsOf(card, options), 0)
  return { plays, winner: winningPlay(plays).seat, points }
}

/** The seat that has taken every point card so far, if there is one. */
export function moonCandidate(tricks: readonly Trick[]): SeatIndex | null {
  const [first, ...rest] = tricks.filter(({ plays }) => plays.some(({ card }) => isPointCard(card)))
  return first && rest.every(({ winner }) => winner === first.winner) ? first.winner : null
}

/** Each seat's score for a hand in which it took `points`, and `shooter` all 26. `totals` are from before the hand. */
export function afterMoon(
  { options, points, totals }: Pick<PublicState, 'options' | 'points' | 'totals'>,
  shooter: SeatIndex,
): number[] {
  const added = points.map((taken, seat) => (seat === shooter ? taken - MOON_POINTS : taken + MOON_POINTS))
  const reached = totals.map((total, seat) => total + atSeat(added, seat))
  const losesMatch = Math.max(...reached) >= options.target && Math.min(...reached) < atSeat(reached, shooter)
  const subtracts = options.moon === 'subtract' || (options.moon === 'protect' && losesMatch)
  return subtracts ? added.map((score) => score - MOON_POINTS) : added
}

export function scoreHand(state: PublicState): HandScore {
  const moon = state.options.moon === 'none' ? null : moonCandidate(state.tricks)
  return { points: moon === null ? state.points : afterMoon(state, moon), moon }
}
