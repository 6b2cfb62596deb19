import { sortCards } from '@seatkeeper/cards'
import type { HeartsSeatEvent, Holding } from './model.ts'

export const EMPTY_HOLDING: Holding = { hand: [], passed: [], received: [] }

/** The one reducer of a seat's own cards. It is given only what that seat is told, on the server too. */
export function foldHolding<H extends Holding>(holding: H, event: HeartsSeatEvent, isMover: boolean): H {
  if (typeof event === 'string') {
    return isMover ? { ...holding, hand: holding.hand.filter((card) => card !== event) } : holding
  }
  if ('hand' in event) return { ...holding, ...EMPTY_HOLDING, hand: event.hand }
  if ('claim' in event) return { ...holding, hand: [] }
  const kept = holding.hand.filter((card) => !event.passed.includes(card))
  const received = event.exchange?.received ?? []
  return {
    ...holding,
    hand: received.length > 0 ? sortCards([...kept, ...received]) : kept,
    passed: isMover ? event.passed : holding.passed,
    received,
  }
}
