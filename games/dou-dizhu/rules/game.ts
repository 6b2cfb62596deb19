import { type CardOrJoker, shuffled } from '@seatkeeper/cards'
import type { NamedGame, Progress, Random, SeatIndex, Viewer } from '@seatkeeper/table'
import { landlordAfter } from './bidding.ts'
import { PACK, sorted } from './cards.ts'
import { certainLine } from './claim.ts'
import { whyIllegal } from './legality.ts'
import {
  type ClaimEvent,
  DEALT_EACH,
  type DouDizhu,
  type DouDizhuEvent,
  type DouDizhuSeatEvent,
  type DouDizhuState,
  type DouDizhuView,
  type MoveEvent,
  SEATS,
  seatAfter,
} from './model.ts'
import { foldPublic, startPublic } from './public-state.ts'
import { type DouDizhuMove, douDizhuMove, douDizhuOptions } from './schemas.ts'
import { statistics } from './statistics.ts'

export const douDizhu: NamedGame<DouDizhu> = {
  id: 'dou-dizhu',
  version: 1,
  title: { en: 'Dou Dizhu', 'zh-Hans': '斗地主' },
  seats: SEATS.length,
  lowestWins: false,
  hasPartners: true,
  oneHand: { hands: 1 },
  statistics,
  schemas: { options: douDizhuOptions, move: douDizhuMove },
  start: (options) => ({ public: startPublic(options), hands: SEATS.map(() => []), faceDown: [] }),
  deal,
  decide,
  apply,
  progress,
  viewFor,
  eventFor,
  foldView,
  predict: (view, move) => (whyIllegal(view, move) ? view : foldView(view, eventOf(view, move), view.seat)),
  scores: (position) => publicPart(position).totals,
  nameMove,
}

function nameMove(move: DouDizhuMove): string {
  if (move === 'pass') return move
  if ('claim' in move) return 'claim'
  return 'bid' in move ? `bid ${move.bid}` : sorted(move.play).join(' ')
}

const publicPart = (position: DouDizhuState | DouDizhuView) => ('public' in position ? position.public : position)

function progress(position: DouDizhuState | DouDizhuView): Progress {
  const { phase, turn } = publicPart(position)
  return { stage: phase === 'bidding' ? 'playing' : phase, owing: turn === null ? [] : [turn] }
}

function deal({ public: { phase, handNumber, firstBidder } }: DouDizhuState, random: Random): DouDizhuEvent {
  const pack = shuffled(PACK, random)
  const next = phase === 'redeal' ? firstBidder : seatAfter(firstBidder)
  return {
    hands: SEATS.map((seat) => sorted(pack.slice(seat * DEALT_EACH, (seat + 1) * DEALT_EACH))),
    faceDown: sorted(pack.slice(SEATS.length * DEALT_EACH)),
    firstBidder: handNumber === 0 ? random(SEATS.length) : next,
  }
}

function eventOf(view: DouDizhuView, move: DouDizhuMove): MoveEvent | ClaimEvent {
  if (move === 'pass') return view.phase === 'bidding' ? { bid: 0 } : { play: [] }
  if ('claim' in move) return { claim: certainLine(view) ?? [] }
  return 'bid' in move ? move : { play: sorted(move.play) }
}

function decide(
  state: DouDizhuState,
  seat: SeatIndex,
  move: DouDizhuMove,
): { event: DouDizhuEvent } | { illegal: string } {
  const view = viewFor(state, seat)
  const illegal = whyIllegal(view, move)
  if (illegal) return { illegal }
  const event = eventOf(view, move)
  const endsBidding = 'bid' in event && landlordAfter([...state.public.bids, { seat, bid: event.bid }]) !== null
  return { event: endsBidding ? { ...event, kitty: state.faceDown } : event }
}

function apply(state: DouDizhuState, event: DouDizhuEvent, mover: SeatIndex | null): DouDizhuState {
  const after = foldPublic(state.public, event, mover)
  if ('hands' in event) return { public: after, hands: event.hands, faceDown: event.faceDown }
  const hands = state.hands.map((hand, seat) => handAfter(hand, event, seat === after.landlord))
  return { public: after, hands, faceDown: after.landlord === null ? state.faceDown : [] }
}

function handAfter(hand: CardOrJoker[], event: MoveEvent | ClaimEvent, isLandlord: boolean): CardOrJoker[] {
  if ('claim' in event) return handAfter(hand, { play: event.claim.flat() }, isLandlord)
  if ('play' in event) return hand.filter((card) => !event.play.includes(card))
  return event.kitty && isLandlord ? sorted([...hand, ...event.kitty]) : hand
}

function foldView(view: DouDizhuView, event: DouDizhuSeatEvent, mover: SeatIndex | null): DouDizhuView {
  const after = foldPublic(view, event, mover)
  return { ...after, hand: 'hand' in event ? event.hand : handAfter(view.hand, event, view.seat === after.landlord) }
}

const own = (hands: CardOrJoker[][], viewer: Viewer) => (viewer === null ? [] : (hands[viewer] ?? []))

function viewFor(state: DouDizhuState, viewer: Viewer): DouDizhuView {
  return { ...state.public, seat: viewer, hand: own(state.hands, viewer) }
}

function eventFor(event: DouDizhuEvent, viewer: Viewer): DouDizhuSeatEvent {
  return 'hands' in event ? { hand: own(event.hands, viewer), firstBidder: event.firstBidder } : event
}
