import { type CardOrJoker, shuffled } from '@seatkeeper/cards'
import type { Random, SeatIndex } from '@seatkeeper/table'
import { haveAllPassed, landlordAfter } from '../rules/bidding.ts'
import {
  combinationOf,
  DEALT_EACH,
  type DouDizhuMove,
  type DouDizhuView,
  highestBid,
  PACK,
  SEATS,
  seatAfter,
} from '../rules/index.ts'
import { chooseBid } from './bidding.ts'
import { dealsFor } from './deals.ts'
import { type Hand, handOf, minus } from './hand.ts'
import { type Choice, isBomb, playOf } from './plays.ts'
import { after, type ByRole, LANDLORD, OPENING, type PastTurn, type Position, type Role, replay } from './position.ts'
import { bestChoice } from './tactics.ts'

/** Each call samples a deal, and gives the seat's points for the hand after any move on that deal. */
type Outcomes = () => (move: DouDizhuMove) => number

/** The first deals of a source are not yet shaped by how the others have played. */
const DEALS_SKIPPED = 8
/** People bid as no bot would, so a deal that does not explain the bids is taken in the end. */
const MOST_TRIES = 20

export function outcomesOfPlays(view: DouDizhuView, random: Random): Outcomes {
  const { past, now } = replay(view)
  const nextDeal = dealsFor({ hand: handOf(view.hand), kitty: handOf(view.kitty), past, now }, random)
  for (let skipped = 0; skipped < DEALS_SKIPPED; skipped++) nextDeal()
  return () => {
    const deal = nextDeal()
    return (move) => {
      const turns = [...past, ...playOut(now, deal, choiceOf(move))]
      return highestBid(view.bids) * shareOf(now.turn, turns)
    }
  }
}

export function outcomesOfBids(view: DouDizhuView, random: Random): Outcomes {
  const own = view.seat ?? 0
  return () => {
    const { held, kitty } = dealThatExplainsBids(view, random)
    return (move) => {
      const bids = [...view.bids, { seat: own, bid: bidOf(move) }]
      for (let seat = seatAfter(own); landlordAfter(bids) === null && !haveAllPassed(bids); seat = seatAfter(seat)) {
        bids.push({ seat, bid: bidOf(chooseBid({ ...view, bids, hand: held(seat) })) })
      }
      const landlord = landlordAfter(bids)
      // A new deal favours nobody.
      if (landlord === null) return 0
      const next = seatAfter(landlord)
      const deal: ByRole<Hand> = [
        handOf([...held(landlord), ...kitty]),
        handOf(held(next)),
        handOf(held(seatAfter(next))),
      ]
      const role = ((own - landlord + SEATS.length) % SEATS.length) as Role
      return highestBid(bids) * shareOf(role, playOut(OPENING, deal, bestChoice(OPENING, deal[LANDLORD])))
    }
  }
}

const bidOf = (move: DouDizhuMove) => (move !== 'pass' && 'bid' in move ? move.bid : 0)

function choiceOf(move: DouDizhuMove): Choice {
  const combination = move !== 'pass' && 'play' in move && combinationOf(move.play)
  return combination ? playOf(combination) : null
}

function dealThatExplainsBids(view: DouDizhuView, random: Random) {
  const unseen = PACK.filter((card) => !view.hand.includes(card))
  const others = SEATS.filter((seat) => seat !== view.seat)
  for (let tries = 1; ; tries++) {
    const pack = shuffled(unseen, random)
    function held(seat: SeatIndex): CardOrJoker[] {
      const from = others.indexOf(seat) * DEALT_EACH
      return seat === view.seat ? view.hand : pack.slice(from, from + DEALT_EACH)
    }
    const explains = view.bids.every(
      ({ seat, bid }, index) =>
        seat === view.seat || bidOf(chooseBid({ ...view, bids: view.bids.slice(0, index), hand: held(seat) })) === bid,
    )
    if (explains || tries === MOST_TRIES) return { held, kitty: pack.slice(others.length * DEALT_EACH) }
  }
}

/** The turns that finish the hand, if after the first all play by the rules of thumb. */
function playOut(start: Position, deal: ByRole<Hand>, first: Choice): PastTurn[] {
  const hands: ByRole<Hand> = [...deal]
  const turns = [{ position: start, choice: first }]
  for (let position = start, choice = first; choice?.size !== position.cardsLeft[position.turn]; ) {
    if (choice) hands[position.turn] = minus(hands[position.turn], choice.cards)
    position = after(position, choice)
    choice = bestChoice(position, hands[position.turn])
    turns.push({ position, choice })
  }
  return turns
}

/** What a role wins in a finished hand, for each point of the bid. */
export function shareOf(role: Role, turns: PastTurn[]): number {
  const plays = turns.filter(({ choice }) => choice)
  const byLandlord = plays.filter(({ position }) => position.turn === LANDLORD).length
  const landlordWins = plays.at(-1)?.position.turn === LANDLORD
  const isSpring = byLandlord === (landlordWins ? plays.length : 1)
  const doublings = plays.filter(({ choice }) => choice && isBomb(choice)).length + Number(isSpring)
  return (landlordWins ? 1 : -1) * (role === LANDLORD ? 2 : -1) * 2 ** doublings
}
