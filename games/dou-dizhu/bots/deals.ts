import { shuffled } from '@seatkeeper/cards'
import type { Random } from '@seatkeeper/table'
import { type Hand, handOfStrengths, minus, NO_CARDS, plus, strengthsIn } from './hand.ts'
import { choicesFrom } from './plays.ts'
import { type ByRole, LANDLORD, type PastTurn, type Position, type Role, roleAfter } from './position.ts'
import { costOf, threatTo } from './tactics.ts'

/** What a seat knows when it is to play. */
export interface Knowledge {
  hand: Hand
  kitty: Hand
  past: PastTurn[]
  now: Position
}

const SWAPS_FOR_A_DEAL = 4
/** A deal is e times less likely for each such cost by which a past choice would have missed the best. */
const SURPRISING_COST = 0.3
/** People blunder and bluff, so no one turn rules a deal out. */
const MOST_SURPRISE = 6
const CHANCE_STEPS = 1 << 20

/**
 * Samples the three hands. Each deal is the last with a few hidden cards swapped, and a swap is kept more often the
 * better it explains how the others have played (the Metropolis algorithm).
 */
export function dealsFor({ hand, kitty, past, now }: Knowledge, random: Random): () => ByRole<Hand> {
  const next = roleAfter(now.turn)
  const last = roleAfter(next)
  const shown = now.turn === LANDLORD ? NO_CARDS : minus(kitty, playedBy(LANDLORD, past))
  const hidden = minus(minus(now.unplayed, hand), shown)
  const knownOf = (role: Role) => (role === LANDLORD ? shown : NO_CARDS)
  const split = now.cardsLeft[next] - strengthsIn(knownOf(next)).length

  const dealOf = (ofNext: Hand) => {
    const hands: ByRole<Hand> = [hand, hand, hand]
    hands[next] = plus(knownOf(next), ofNext)
    hands[last] = plus(knownOf(last), minus(hidden, ofNext))
    return { ofNext, hands, surprise: surpriseAt(past, next, hands[next]) + surpriseAt(past, last, hands[last]) }
  }
  const anyCards = (from: Hand, count: number) => handOfStrengths(shuffled(strengthsIn(from), random).slice(0, count))
  const mostSwapped = Math.min(4, split, strengthsIn(hidden).length - split)

  let deal = dealOf(anyCards(hidden, split))
  return () => {
    for (let swaps = 0; swaps < SWAPS_FOR_A_DEAL && mostSwapped > 0; swaps++) {
      const count = 1 + random(mostSwapped)
      const kept = minus(deal.ofNext, anyCards(deal.ofNext, count))
      const swapped = dealOf(plus(kept, anyCards(minus(hidden, deal.ofNext), count)))
      if (random(CHANCE_STEPS) < CHANCE_STEPS * Math.exp(deal.surprise - swapped.surprise)) deal = swapped
    }
    return deal.hands
  }
}

function playedBy(role: Role, past: PastTurn[]): Hand {
  return past.reduce(
    (all, { position, choice }) => (choice && position.turn === role ? plus(all, choice.cards) : all),
    NO_CARDS,
  )
}

/** How far the role's turns were from the rules of thumb, if it now holds this hand. */
function surpriseAt(past: PastTurn[], role: Role, handNow: Hand): number {
  let hand = plus(handNow, playedBy(role, past))
  let surprise = 0
  for (const { position, choice } of past) {
    if (position.turn !== role) continue
    const choices = choicesFrom(hand, position.lead)
    if (choices.length > 1) {
      const threat = threatTo(position, hand)
      let least = Infinity
      for (const other of choices) least = Math.min(least, costOf(other, position, hand, threat))
      const regret = Math.max(0, costOf(choice, position, hand, threat) - least)
      surprise += Math.min(MOST_SURPRISE, regret / SURPRISING_COST)
    }
    if (choice) hand = minus(hand, choice.cards)
  }
  return surprise
}
