import { anyOf } from '@seatkeeper/cards'
import type { BotLevel } from '@seatkeeper/protocol'
import type { Random, Strategy } from '@seatkeeper/table'
import {
  type DouDizhu,
  type DouDizhuMove,
  type DouDizhuView,
  legalMoves,
  takeFrom,
  whyIllegal,
} from '../rules/index.ts'
import { chooseBid } from './bidding.ts'
import { handOf, strengthsIn } from './hand.ts'
import { replay } from './position.ts'
import { type KeepThinking, search } from './search.ts'
import { bestChoice } from './tactics.ts'

export type { KeepThinking }

export const DEFAULT_SAMPLES = 100

/** A legal move for the seat in turn. Only `advanced` asks `keepThinking`. */
export function chooseMove(
  view: DouDizhuView,
  level: BotLevel,
  random: Random,
  keepThinking: KeepThinking = (samplesDone) => samplesDone < DEFAULT_SAMPLES,
): DouDizhuMove {
  if (view.seat === null || view.seat !== view.turn) throw new Error(`Seat ${view.seat} owes no move`)
  if (level === 'simple') return anyOf(legalMoves(view), random)
  if (view.phase === 'bidding') return chooseBid(view)

  // The rules are asked, since the bots' own list of plays leaves out unusual wings.
  const everything = { play: view.hand }
  if (!whyIllegal(view, everything)) return everything

  const hand = handOf(view.hand)
  const { past, now } = replay(view)
  const choice =
    level === 'advanced'
      ? search({ hand, kitty: handOf(view.kitty), past, now }, random, keepThinking)
      : bestChoice(now, hand)
  return choice ? { play: takeFrom(view.hand, strengthsIn(choice.cards)) } : 'pass'
}

export const douDizhuBots: Strategy<DouDizhu> = {
  choose: (view, level, random, hasTime = () => true) =>
    chooseMove(view, level, random, (samplesDone) => samplesDone < DEFAULT_SAMPLES && hasTime()),
}
