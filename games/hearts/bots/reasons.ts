import { type Card, DECK, suitOf } from '@seatkeeper/cards'
import { beats, isPointCard, QUEEN_OF_SPADES, strengthOf } from '../rules/cards.ts'
import { legalCards } from '../rules/legality.ts'
import type { HeartsView } from '../rules/model.ts'
import type { HeartsMove } from '../rules/schemas.ts'
import { scoreTrick, winningPlay } from '../rules/scoring.ts'
import { SEATS } from '../rules/seats.ts'
import { playoutOf } from './playout.ts'

/**
 * A search has no reasons, only results. So a reason is the most telling fact that holds of its move, and `search` is
 * left for when none does.
 */
export type Reason =
  | { fact: 'passesVoid' | 'ducks'; card: Card }
  | { fact: 'passesHigh' | 'mayBeBeaten'; count: number }
  | { fact: 'search' | 'onlyCard' | 'passesQueen' | 'passesCatcher' | 'lastOfSuit' }
  | { fact: 'shedsQueen' | 'shedsCatcher' | 'shedsHeart' | 'shedsHighest' | 'cannotWin' }
  | { fact: 'takesNothing' | 'takesJack' | 'mustTake' | 'stopsMoon' | 'keepsMoon' | 'spendsHighest' | 'lowestOver' }
  | { fact: 'leadsLowest' | 'drawsQueen' | 'leadsHighest' }

const HIGH = strengthOf('JS')

export function reasonFor(view: HeartsView, move: HeartsMove): Reason {
  if ('pass' in move) return reasonToPass(view.hand, move.pass)
  if (!('play' in move)) return { fact: 'search' }
  if (legalCards(view).length === 1) return { fact: 'onlyCard' }
  if (view.trick.length === 0) return reasonToLead(view, move.play)
  const best = winningPlay(view.trick).card
  if (beats(move.play, best)) return reasonToOvertake(view, move.play, best)
  if (move.play === QUEEN_OF_SPADES) return { fact: 'shedsQueen' }
  return suitOf(move.play) === suitOf(best) ? { fact: 'ducks', card: best } : reasonToDiscard(view, move.play)
}

const ofSuit = (cards: readonly Card[], like: Card) => cards.filter((card) => suitOf(card) === suitOf(like))
const catchesQueen = (card: Card) => beats(card, QUEEN_OF_SPADES)

/** What the other three hold. */
function unseenIn({ hand, trick, tricks }: HeartsView): Card[] {
  const played = [...tricks.flatMap(({ plays }) => plays), ...trick].map(({ card }) => card)
  return DECK.filter((card) => !hand.includes(card) && !played.includes(card))
}

function reasonToPass(hand: Card[], passed: Card[]): Reason {
  if (passed.includes(QUEEN_OF_SPADES)) return { fact: 'passesQueen' }
  if (passed.some(catchesQueen) && !hand.includes(QUEEN_OF_SPADES)) return { fact: 'passesCatcher' }
  const voided = passed.find((card) => ofSuit(hand, card).every((held) => passed.includes(held)))
  if (voided) return { fact: 'passesVoid', card: voided }
  const count = passed.filter((card) => strengthOf(card) >= HIGH).length
  return count > 0 ? { fact: 'passesHigh', count } : { fact: 'search' }
}

function reasonToLead(view: HeartsView, card: Card): Reason {
  const unseen = unseenIn(view)
  const rivals = ofSuit(unseen, card)
  const count = rivals.filter((rival) => beats(rival, card)).length
  if (count === 0) return { fact: 'leadsHighest' }
  if (count === rivals.length) return { fact: 'leadsLowest' }
  if (unseen.includes(QUEEN_OF_SPADES) && beats(QUEEN_OF_SPADES, card)) return { fact: 'drawsQueen' }
  return ofSuit(view.hand, card).length === 1 ? { fact: 'lastOfSuit' } : { fact: 'mayBeBeaten', count }
}

function reasonToDiscard(view: HeartsView, card: Card): Reason {
  if (catchesQueen(card) && unseenIn(view).includes(QUEEN_OF_SPADES)) return { fact: 'shedsCatcher' }
  if (suitOf(card) === 'H') return { fact: 'shedsHeart' }
  if (ofSuit(view.hand, card).length === 1) return { fact: 'lastOfSuit' }
  return { fact: view.hand.some((held) => beats(held, card)) ? 'cannotWin' : 'shedsHighest' }
}

function reasonToOvertake(view: HeartsView, card: Card, best: Card): Reason {
  const plays = [...view.trick, { seat: view.seat ?? 0, card }]
  const { points } = scoreTrick(plays, view.options)
  const hasPointCard = plays.some((play) => isPointCard(play.card))
  const held = ofSuit(view.hand, card)
  const canDuck = held.some((other) => !beats(other, best))

  if (plays.length < SEATS.length) {
    if (!hasPointCard && !held.some((other) => beats(other, card))) return { fact: 'spendsHighest' }
    const isLowest = !held.some((other) => beats(card, other))
    return { fact: isLowest && unseenIn(view).some((other) => beats(other, card)) ? 'lowestOver' : 'search' }
  }
  if (!hasPointCard) return { fact: points < 0 ? 'takesJack' : 'takesNothing' }
  if (!canDuck) return { fact: 'mustTake' }
  const { collector } = playoutOf(view)
  if (collector < 0) return { fact: 'search' }
  return { fact: collector === view.seat ? 'keepsMoon' : 'stopsMoon' }
}
