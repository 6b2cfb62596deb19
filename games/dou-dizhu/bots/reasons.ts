import {
  ACE,
  type Combination,
  type Counts,
  combinationOf,
  combinationToBeat,
  countsOf,
  type DouDizhuMove,
  type DouDizhuView,
  highestBid,
  isExplosive,
  PACK,
  playsFrom,
  playToBeat,
  SEATS,
} from '../rules/index.ts'
import { chooseBid } from './bidding.ts'

/**
 * A search has no reasons, only results. So a reason is the most telling fact that holds of its move, and `search` is
 * left for when none does. The `count` of a bid is of the twos and jokers held.
 */
export type Reason =
  | { fact: 'strongHand' | 'weakHand' | 'shedsMany'; count: number }
  | { fact: 'search' | 'outbid' | 'endsRedeals' }
  | { fact: 'cannotBeat' | 'partnerLeads' | 'savesBomb' | 'savesSets' | 'savesTopCards' }
  | { fact: 'goesOut' | 'bombs' | 'feedsPartner' | 'deniesLastCard' | 'unbeatable' }
  | { fact: 'lowestAnswer' | 'shedsLowest' | 'keepsSets' }

const MANY_CARDS = 4

export function reasonFor(view: DouDizhuView, move: DouDizhuMove): Reason {
  if (view.phase === 'bidding') return reasonInBidding(view, move)
  const play = move !== 'pass' && 'play' in move && combinationOf(move.play)
  return play ? reasonToPlay(view, play) : reasonToPass(view)
}

function reasonInBidding(view: DouDizhuView, move: DouDizhuMove): Reason {
  const count = countsOf(view.hand)
    .slice(ACE + 1)
    .reduce((sum, held) => sum + held)
  const isWorthABid = chooseBid({ ...view, bids: [], redeals: 0 }) !== 'pass'
  if (move !== 'pass') return isWorthABid ? { fact: 'strongHand', count } : { fact: 'endsRedeals' }
  return isWorthABid && highestBid(view.bids) > 0 ? { fact: 'outbid' } : { fact: 'weakHand', count }
}

const isPartner = ({ seat, landlord }: DouDizhuView, other: number) =>
  ![seat, other].includes(landlord) && other !== seat

/** Whether the play leaves behind a card of a rank that it uses. */
const splits = ({ strengths }: Combination, held: Counts) =>
  strengths.some((rank) => strengths.filter((other) => other === rank).length !== held[rank])

function reasonToPass(view: DouDizhuView): Reason {
  const held = countsOf(view.hand)
  const answers = playsFrom(held, combinationToBeat(view))
  const lead = playToBeat(view)
  if (!lead || answers.length === 0) return { fact: 'cannotBeat' }
  if (isPartner(view, lead.seat)) return { fact: 'partnerLeads' }
  if (answers.every(isExplosive)) return { fact: 'savesBomb' }
  if (answers.every((answer) => splits(answer, held))) return { fact: 'savesSets' }
  const isDear = (answer: Combination) => isExplosive(answer) || answer.rank > ACE || splits(answer, held)
  return { fact: answers.every(isDear) ? 'savesTopCards' : 'search' }
}

function reasonToPlay(view: DouDizhuView, play: Combination): Reason {
  const count = play.strengths.length
  if (count === view.hand.length) return { fact: 'goesOut' }
  if (isExplosive(play)) return { fact: 'bombs' }

  const held = countsOf(view.hand)
  const lead = combinationToBeat(view)
  const onLastCard = SEATS.filter((seat) => seat !== view.seat && view.cardsLeft[seat] === 1)
  if (!lead && count === 1 && onLastCard.some((seat) => isPartner(view, seat)) && play.rank === lowestIn(held)) {
    return { fact: 'feedsPartner' }
  }
  if (!lead && count > 1 && onLastCard.some((seat) => !isPartner(view, seat))) return { fact: 'deniesLastCard' }

  const seen = [...view.hand, ...view.plays.flatMap(({ cards }) => cards)]
  const unseen = countsOf(PACK.filter((card) => !seen.includes(card)))
  if (playsFrom(unseen, play).every(isExplosive)) return { fact: 'unbeatable' }
  if (count >= MANY_CARDS) return { fact: 'shedsMany', count }
  if (lead && playsFrom(held, lead).every((other) => isExplosive(other) || other.rank >= play.rank)) {
    return { fact: 'lowestAnswer' }
  }
  if (splits(play, held)) return { fact: 'search' }
  return { fact: play.rank === lowestIn(held) ? 'shedsLowest' : 'keepsSets' }
}

const lowestIn = (held: Counts) => held.findIndex((count) => count > 0)
