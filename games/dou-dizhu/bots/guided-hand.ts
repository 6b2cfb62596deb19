import type { CardOrJoker } from '@seatkeeper/cards'
import type { GuidedHand, SeatIndex } from '@seatkeeper/table'
import {
  bombsIn,
  type DouDizhu,
  type DouDizhuMove,
  type DouDizhuState,
  type DouDizhuView,
  douDizhu,
  douDizhuOptions,
  highestBid,
  legalMoves,
  playToBeat,
  sorted,
} from '../rules/index.ts'
import { chooseMove } from './index.ts'

// The learner bids first, and is the landlord if they bid at all. Either way the next seat is their opponent, and its
// first two plays are a low single, which they can beat, and a bomb, which they cannot.

const LEARNER = 0
const RIVAL = 1

const BOMB: CardOrJoker[] = ['3C', '3D', '3S', '3H']
const LOW_SINGLE: CardOrJoker = '4S'
const HANDS: CardOrJoker[][] = [
  ['4C', '5D', '6S', '7H', '8C', '9D', 'JS', 'JH', 'QC', 'KC', 'KD', 'KS', 'AS', 'AH', '2C', '2D', 'RJ'],
  [...BOMB, LOW_SINGLE, '5C', '5S', '6C', '7C', '8D', '8S', '9C', '9S', 'TC', 'QS', 'AC', '2S'],
  ['4H', '5H', '6D', '6H', '7D', '7S', '8H', '9H', 'TD', 'TS', 'JC', 'JD', 'QH', 'KH', 'AD', '2H', 'BJ'],
]
const KITTY: CardOrJoker[] = ['4D', 'TH', 'QD']
const SCRIPTED_TURNS = 2

function opponent(state: DouDizhuState, seat: SeatIndex): DouDizhuMove {
  const view = douDizhu.viewFor(state, seat)
  if (view.phase === 'bidding') return highestBid(view.bids) === 0 ? { bid: 1 } : 'pass'
  const turnsTaken = view.plays.filter((play) => play.seat === seat).length
  if (turnsTaken >= SCRIPTED_TURNS) return chooseMove(view, 'intermediate', () => 0)
  if (seat !== RIVAL) return 'pass'
  return { play: !playToBeat(view) && view.hand.includes(LOW_SINGLE) ? [LOW_SINGLE] : BOMB }
}

const isToAnswer = (view: DouDizhuView) => view.turn === LEARNER && playToBeat(view) !== undefined

const lessons = {
  goal: { isDue: () => true },
  ranks: { isDue: () => true },
  bid: { isDue: ({ phase }) => phase === 'bidding' },
  landlord: { isDue: ({ landlord }) => landlord !== null },
  combinations: { isDue: ({ phase }) => phase === 'playing' },
  follow: { isDue: (view) => isToAnswer(view) && legalMoves(view).length > 1 },
  bomb: { isDue: ({ plays }) => bombsIn(plays) > 0 },
  pass: { isDue: (view) => isToAnswer(view) && legalMoves(view).length === 1 },
  leadAgain: { isDue: (view) => view.plays.length > 0 && !playToBeat(view) },
} satisfies GuidedHand<DouDizhu>['lessons']

export type LessonName = keyof typeof lessons

export const guidedHand: GuidedHand<DouDizhu> = {
  options: douDizhuOptions.parse({ hands: 1 }),
  deal: { hands: HANDS.map(sorted), faceDown: sorted(KITTY), firstBidder: LEARNER },
  opponent,
  lessons,
}
