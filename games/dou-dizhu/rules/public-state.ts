import type { SeatIndex } from '@seatkeeper/table'
import { haveAllPassed, landlordAfter } from './bidding.ts'
import {
  type ClaimEvent,
  DEALT_EACH,
  type DouDizhuEvent,
  type DouDizhuSeatEvent,
  type MoveEvent,
  type Play,
  type PublicState,
  SEATS,
  seatAfter,
} from './model.ts'
import type { DouDizhuOptions } from './schemas.ts'
import { scoreHand } from './scoring.ts'

const freshHand = { bids: [], landlord: null, kitty: [], plays: [] }

export function startPublic(options: DouDizhuOptions): PublicState {
  const zeros = SEATS.map(() => 0)
  const before = { handNumber: 0, redeals: 0, firstBidder: 0, turn: null, cardsLeft: zeros }
  return { options, phase: 'between', ...before, ...freshHand, sheet: [], totals: zeros }
}

/** The one reducer of what everyone sees: the server runs it on a state, and a client on a view. */
export function foldPublic<S extends PublicState>(
  state: S,
  event: DouDizhuEvent | DouDizhuSeatEvent,
  mover: SeatIndex | null,
): S {
  if ('firstBidder' in event) return afterDeal(state, event.firstBidder)
  if (mover === null) throw new RangeError('A bid or a play needs a seat')
  if ('claim' in event) return afterClaim(state, event, mover)
  return 'bid' in event ? afterBid(state, event, mover) : afterPlay(state, { seat: mover, cards: event.play })
}

function afterDeal<S extends PublicState>(state: S, firstBidder: SeatIndex): S {
  const count =
    state.phase === 'redeal' ? { redeals: state.redeals + 1 } : { handNumber: state.handNumber + 1, redeals: 0 }
  const cardsLeft = SEATS.map(() => DEALT_EACH)
  return { ...state, ...freshHand, ...count, phase: 'bidding', firstBidder, turn: firstBidder, cardsLeft }
}

function afterBid<S extends PublicState>(
  state: S,
  { bid, kitty }: Extract<MoveEvent, { bid: number }>,
  seat: SeatIndex,
): S {
  const bids = [...state.bids, { seat, bid }]
  if (haveAllPassed(bids)) return { ...state, bids, phase: 'redeal', turn: null }
  const landlord = landlordAfter(bids)
  if (landlord === null) return { ...state, bids, turn: seatAfter(seat) }
  // A seat's own prediction cannot know the three cards.
  if (!kitty) return { ...state, bids, turn: null }
  const cardsLeft = state.cardsLeft.with(landlord, DEALT_EACH + kitty.length)
  return { ...state, bids, landlord, kitty, cardsLeft, phase: 'playing', turn: landlord }
}

function afterPlay<S extends PublicState>(state: S, play: Play): S {
  const cardsLeft = state.cardsLeft.map((left, seat) => (seat === play.seat ? left - play.cards.length : left))
  const next = { ...state, plays: [...state.plays, play], cardsLeft, turn: seatAfter(play.seat) }
  if (!cardsLeft.includes(0) || state.landlord === null) return next

  const score = scoreHand(next, state.landlord, play.seat)
  const totals = state.totals.map((total, seat) => total + (score.points[seat] ?? 0))
  const phase = state.handNumber < state.options.hands ? 'between' : 'over'
  return { ...next, phase, turn: null, sheet: [...state.sheet, score], totals }
}

/** As if each play had been made in turn, so bombs and a spring count as ever. */
function afterClaim<S extends PublicState>(state: S, { claim }: ClaimEvent, seat: SeatIndex): S {
  const passes = [seatAfter(seat), seatAfter(seatAfter(seat))].map((other): Play => ({ seat: other, cards: [] }))
  const plays = claim.flatMap((cards, index) => [...(index > 0 ? passes : []), { seat, cards }])
  const after = plays.reduce<S>(afterPlay, state)
  const sheet = after.sheet.map((score, hand) =>
    hand < state.sheet.length ? score : { ...score, claimed: claim.length },
  )
  return { ...after, sheet }
}
