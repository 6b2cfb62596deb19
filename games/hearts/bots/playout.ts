import { DECK } from '@seatkeeper/cards'
import type { SeatIndex } from '@seatkeeper/table'
import type { HeartsView } from '../rules/model.ts'
import type { HeartsOptions } from '../rules/schemas.ts'
import { afterMoon, JACK_POINTS, QUEEN_POINTS } from '../rules/scoring.ts'
import { atSeat, SEATS, seatAfter } from '../rules/seats.ts'
import {
  type CardCode,
  type CardSet,
  CLUBS,
  copyOf,
  DIAMONDS,
  encode,
  HEARTS,
  JACK,
  QUEEN,
  type Ranks,
  rankIn,
  remove,
  SPADES,
  type SuitIndex,
  setOf,
  suitIn,
} from './card-set.ts'

const NOBODY = -1
const SEVERAL = -2

/** The public course of one hand, in a form that is quick to copy and is changed in place. */
export interface Playout {
  options: HeartsOptions
  /** From before this hand. */
  totals: number[]
  unplayed: CardSet
  turn: SeatIndex
  tricksPlayed: number
  heartsBroken: boolean
  points: number[]
  /** The only seat to have taken point cards, else `NOBODY` or `SEVERAL`. */
  collector: SeatIndex
  pointCardsTaken: number
  // The trick in progress
  trickSize: number
  led: SuitIndex
  best: Ranks
  winner: SeatIndex
  trickHearts: number
  trickHasQueen: boolean
  trickHasJack: boolean
}

export function playoutOf(view: HeartsView): Playout {
  const playout: Playout = {
    options: view.options,
    totals: SEATS.map((seat) =>
      view.sheet.slice(0, view.handNumber - 1).reduce((total, { points }) => total + atSeat(points, seat), 0),
    ),
    unplayed: setOf(DECK),
    turn: view.turn ?? NOBODY,
    tricksPlayed: 0,
    heartsBroken: false,
    points: SEATS.map(() => 0),
    // Without a moon, it is as if one had already been spoilt.
    collector: view.options.moon === 'none' ? SEVERAL : NOBODY,
    pointCardsTaken: 0,
    trickSize: 0,
    led: CLUBS,
    best: 0,
    winner: NOBODY,
    trickHearts: 0,
    trickHasQueen: false,
    trickHasJack: false,
  }
  for (const { seat, card } of [...view.tricks.flatMap(({ plays }) => plays), ...view.trick]) {
    playout.turn = seat
    advance(playout, encode(card))
  }
  return playout
}

export function branch(playout: Playout, turn: SeatIndex): Playout {
  return { ...playout, turn, unplayed: copyOf(playout.unplayed), points: playout.points.slice() }
}

export function advance(playout: Playout, card: CardCode): void {
  const suit = suitIn(card)
  const rank = rankIn(card)
  remove(playout.unplayed, card)
  if (playout.trickSize === 0 || (suit === playout.led && rank > playout.best)) {
    playout.led = suit
    playout.best = rank
    playout.winner = playout.turn
  }
  if (suit === HEARTS) {
    playout.trickHearts++
    playout.heartsBroken = true
  } else if (suit === SPADES && rank === QUEEN) {
    playout.trickHasQueen = true
    playout.heartsBroken ||= playout.options.queenBreaksHearts
  } else if (suit === DIAMONDS && rank === JACK) {
    playout.trickHasJack = playout.options.jackOfDiamonds
  }
  playout.turn = seatAfter(playout.turn)
  if (++playout.trickSize === SEATS.length) collectTrick(playout)
}

function collectTrick(playout: Playout): void {
  const { winner, trickHearts, trickHasQueen, trickHasJack, collector } = playout
  const points = trickHearts + (trickHasQueen ? QUEEN_POINTS : 0) + (trickHasJack ? JACK_POINTS : 0)
  playout.points[winner] = atSeat(playout.points, winner) + points
  if (trickHasPoints(playout)) playout.collector = collector === NOBODY || collector === winner ? winner : SEVERAL
  playout.pointCardsTaken += trickHearts + Number(trickHasQueen)
  playout.tricksPlayed++
  playout.turn = winner
  playout.trickSize = playout.trickHearts = 0
  playout.trickHasQueen = playout.trickHasJack = false
}

export const trickHasPoints = (playout: Playout) => playout.trickHearts > 0 || playout.trickHasQueen
export const pointsAreBarred = ({ tricksPlayed, options }: Playout) => tricksPlayed === 0 && !options.pointsOnFirstTrick
export const playsLast = (playout: Playout) => playout.trickSize === SEATS.length - 1
export const canShoot = ({ collector }: Playout, seat: SeatIndex) => collector === NOBODY || collector === seat

/** Each seat's points for a finished hand. */
export function finalPoints(playout: Playout): number[] {
  return playout.collector === SEVERAL ? playout.points : afterMoon(playout, playout.collector)
}
