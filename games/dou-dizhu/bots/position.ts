import { combinationOf, DEALT_EACH, type DouDizhuView, MOST_CARDS } from '../rules/index.ts'
import { type Hand, minus, WHOLE_PACK } from './hand.ts'
import { type Choice, type Play, playOf } from './plays.ts'

/** A seat, counted from the landlord in the order of play. */
export type Role = 0 | 1 | 2
export const LANDLORD = 0
export const AFTER_LANDLORD = 1

export type ByRole<T> = [T, T, T]

export const roleAfter = (role: Role) => ((role + 1) % 3) as Role
export const areAllies = (a: Role, b: Role) => (a === LANDLORD) === (b === LANDLORD)

/** What everyone knows of a hand in play. */
export interface Position {
  turn: Role
  /** The play to beat. */
  lead: Play | null
  /** Who played last. */
  leader: Role
  unplayed: Hand
  cardsLeft: ByRole<number>
}

export const OPENING: Position = {
  turn: LANDLORD,
  lead: null,
  leader: LANDLORD,
  unplayed: WHOLE_PACK,
  cardsLeft: [MOST_CARDS, DEALT_EACH, DEALT_EACH],
}

export function after({ turn, lead, leader, unplayed, cardsLeft }: Position, choice: Choice): Position {
  const next = roleAfter(turn)
  if (!choice) return { turn: next, lead: next === leader ? null : lead, leader, unplayed, cardsLeft }
  const left: ByRole<number> = [cardsLeft[0], cardsLeft[1], cardsLeft[2]]
  left[turn] -= choice.size
  return { turn: next, lead: choice, leader: turn, unplayed: minus(unplayed, choice.cards), cardsLeft: left }
}

export interface PastTurn {
  position: Position
  choice: Choice
}

export function replay({ plays }: DouDizhuView): { past: PastTurn[]; now: Position } {
  const past = []
  let now = OPENING
  for (const { cards } of plays) {
    const combination = cards.length > 0 ? combinationOf(cards) : undefined
    const choice = combination ? playOf(combination) : null
    past.push({ position: now, choice })
    now = after(now, choice)
  }
  return { past, now }
}
