import { type Card, suitOf } from '@seatkeeper/cards'
import type { SeatIndex } from '@seatkeeper/table'
import { QUEEN_OF_SPADES } from './cards.ts'
import type { ClaimEvent, HeartsEvent, HeartsSeatEvent, Play, PublicState } from './model.ts'
import { passDirectionOf } from './passing.ts'
import type { HeartsOptions } from './schemas.ts'
import { scoreHand, scoreTrick } from './scoring.ts'
import { atSeat, HAND_SIZE, SEATS, seatAfter } from './seats.ts'

export function startPublic(options: HeartsOptions): PublicState {
  return {
    options,
    phase: 'between',
    ...freshHand(1, options),
    handNumber: 0,
    turn: null,
    sheet: [],
    totals: SEATS.map(() => 0),
  }
}

/** The one reducer of what everyone sees: the server runs it on a state, and a client on a view. */
export function foldPublic<S extends PublicState>(
  state: S,
  event: HeartsEvent | HeartsSeatEvent,
  mover: SeatIndex | null,
): S {
  if (typeof event === 'string') return afterPlay(state, { seat: atSeat(SEATS, mover), card: event })
  if ('claim' in event) return afterClaim(state, event, atSeat(SEATS, mover))
  if ('passed' in event) {
    const hasPassed = state.hasPassed.with(atSeat(SEATS, mover), true)
    return { ...state, hasPassed, ...opening(event.exchange?.leader ?? null) }
  }
  return { ...state, ...freshHand(state.handNumber + 1, state.options), ...opening(event.leader) }
}

function freshHand(handNumber: number, options: HeartsOptions) {
  return {
    handNumber,
    passDirection: passDirectionOf(handNumber, options),
    hasPassed: SEATS.map(() => false),
    trick: [],
    tricks: [],
    heartsBroken: false,
    points: SEATS.map(() => 0),
  }
}

/** Passing lasts until the leader is known. */
function opening(leader: SeatIndex | null): Pick<PublicState, 'phase' | 'turn'> {
  return { phase: leader === null ? 'passing' : 'playing', turn: leader }
}

function afterPlay<S extends PublicState>(state: S, play: Play): S {
  const plays = [...state.trick, play]
  const heartsBroken = state.heartsBroken || breaksHearts(play.card, state.options)
  if (plays.length < SEATS.length) return { ...state, heartsBroken, trick: plays, turn: seatAfter(play.seat) }

  const trick = scoreTrick(plays, state.options)
  const tricks = [...state.tricks, trick]
  const points = state.points.with(trick.winner, atSeat(state.points, trick.winner) + trick.points)
  const next = { ...state, heartsBroken, trick: [], tricks, points, turn: trick.winner }
  return tricks.length < HAND_SIZE ? next : afterHand(next)
}

function afterClaim<S extends PublicState>(state: S, { claim: certainty, rest }: ClaimEvent, seat: SeatIndex): S {
  const after = rest.reduce((now, card) => afterPlay(now, { seat: atSeat(SEATS, now.turn), card }), state)
  const claim = { seat, certainty, cards: rest.length }
  return {
    ...after,
    sheet: after.sheet.map((score, hand) => (hand < state.sheet.length ? score : { ...score, claim })),
  }
}

export function breaksHearts(card: Card, options: HeartsOptions): boolean {
  return suitOf(card) === 'H' || (card === QUEEN_OF_SPADES && options.queenBreaksHearts)
}

function afterHand<S extends PublicState>(state: S): S {
  const score = scoreHand(state)
  const totals = state.totals.map((total, seat) => total + atSeat(score.points, seat))
  const phase = totals.some((total) => total >= state.options.target) ? 'over' : 'between'
  return { ...state, phase, turn: null, sheet: [...state.sheet, score], totals }
}
