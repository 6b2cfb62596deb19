import { type Card, sortCards, suitOf } from '@seatkeeper/cards'
import type { GuidedHand, SeatIndex } from '@seatkeeper/table'
import { beats, isPointCard, QUEEN_OF_SPADES } from '../rules/cards.ts'
import { hearts } from '../rules/game.ts'
import { legalCards } from '../rules/legality.ts'
import type { Hearts, HeartsState, HeartsView } from '../rules/model.ts'
import { type HeartsMove, heartsOptions } from '../rules/schemas.ts'
import { winningPlay } from '../rules/scoring.ts'
import { atSeat } from '../rules/seats.ts'
import { chooseMove } from './index.ts'

// The learner is dealt no club, and is passed the ace. So whatever they pass, they must follow suit, take the first
// trick, and lead while they hold a heart that may not be led. Another seat then takes the lead, and leads a club.

const LEARNER = 0

const HANDS: Card[][] = [
  ['3D', '5D', '7D', '8D', '9D', '3S', '6S', '8S', '9S', '4H', '7H', 'TH', 'KH'],
  ['3C', '6C', '9C', 'QC', '4D', 'TD', 'KD', '2S', '7S', 'KS', '2H', '8H', 'QH'],
  ['2C', '5C', '8C', 'JC', '6D', 'JD', 'AD', '4S', 'TS', 'AS', '3H', '9H', 'AH'],
  ['4C', '7C', 'TC', 'KC', 'AC', '2D', 'QD', '5S', 'JS', 'QS', '5H', '6H', 'JH'],
]
const PASSES: Card[][] = [[], ['4D', '7S', 'QH'], ['JD', 'TS', 'AH'], ['AC', '2D', 'QS']]

const playsIn = ({ tricks, trick }: HeartsView) => [...tricks.flatMap(({ plays }) => plays), ...trick]
const isToPlay = ({ turn }: HeartsView) => turn === LEARNER

function opponent(state: HeartsState, seat: SeatIndex): HeartsMove {
  const view = hearts.viewFor(state, seat)
  if (view.phase === 'passing') return { pass: atSeat(PASSES, seat) }
  const legal = legalCards(view)
  const hasLedClubAgain = view.tricks.slice(1).some(({ plays: [lead] }) => lead && suitOf(lead.card) === 'C')
  const best = view.trick.length > 0 ? winningPlay(view.trick) : undefined
  const scripted = best
    ? best.seat === LEARNER && legal.findLast((card) => beats(card, best.card))
    : legal.find((card) => suitOf(card) === 'C')
  return scripted && !hasLedClubAgain ? { play: scripted } : chooseMove(view, 'intermediate', () => 0)
}

function cannotFollow({ trick: [lead], hand }: HeartsView): boolean {
  return lead !== undefined && !hand.some((card) => suitOf(card) === suitOf(lead.card))
}

const lessons = {
  goal: { isDue: () => true },
  pass: { isDue: ({ phase }) => phase === 'passing' },
  opening: { isDue: (view) => playsIn(view).length > 0 },
  follow: { isDue: (view) => isToPlay(view) && view.trick.length > 0 },
  trick: { isDue: ({ tricks }) => tricks.length > 0 },
  lead: { isDue: (view) => isToPlay(view) && view.trick.length === 0 && !view.heartsBroken },
  discard: { isDue: (view) => isToPlay(view) && cannotFollow(view) },
  broken: { isDue: ({ heartsBroken }) => heartsBroken },
  queen: { isDue: ({ tricks }) => tricks.some(({ plays }) => plays.some(({ card }) => card === QUEEN_OF_SPADES)) },
  moon: { isDue: ({ tricks }) => tricks.filter(({ plays }) => plays.some(({ card }) => isPointCard(card))).length > 2 },
} satisfies GuidedHand<Hearts>['lessons']

export type LessonName = keyof typeof lessons

export const guidedHand: GuidedHand<Hearts> = {
  options: heartsOptions.parse({}),
  deal: { hands: HANDS.map(sortCards), leader: null },
  opponent,
  lessons,
}
