import type { Game } from '@seatkeeper/table'
import * as z from 'zod'

// Two players take one to three sticks in turn, and whoever takes the last one wins. Nothing is hidden.

interface Pile {
  size: number
  /** Null until the deal. */
  left: number | null
  turn: number
}

export interface Sticks {
  options: { size: number }
  state: Pile
  view: Pile
  move: number
  /** How many were taken, or with no mover how many were laid out. */
  event: number
  seatEvent: number
}

function fold(pile: Pile, count: number, mover: number | null): Pile {
  return mover === null ? { ...pile, left: count } : { ...pile, left: (pile.left ?? 0) - count, turn: 1 - mover }
}

const fits = ({ left }: Pile, count: number) => count <= (left ?? 0)

export const sticks: Game<Sticks> = {
  seats: 2,
  lowestWins: false,
  schemas: { options: z.object({ size: z.int().min(4).default(21) }), move: z.int().min(1).max(3) },
  start: ({ size }) => ({ size, left: null, turn: 0 }),
  deal: ({ size }) => size,
  progress({ left, turn }) {
    if (left === null) return { stage: 'between', owing: [] }
    return left > 0 ? { stage: 'playing', owing: [turn] } : { stage: 'over', owing: [] }
  },
  decide: (pile, _seat, count) => (fits(pile, count) ? { event: count } : { illegal: 'too_many' }),
  apply: fold,
  foldView: fold,
  predict: (pile, count) => (fits(pile, count) ? fold(pile, count, pile.turn) : pile),
  viewFor: (pile) => pile,
  eventFor: (count) => count,
  scores: ({ left, turn }) => [0, 1].map((seat) => Number(left === 0 && seat !== turn)),
  nameMove: String,
}

/** Leaves a multiple of four when it can. */
export const goodMove = ({ left }: Pile) => (left ?? 0) % 4 || 1
