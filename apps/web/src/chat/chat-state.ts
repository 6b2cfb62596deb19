import type { ChatLine } from '@seatkeeper/api'
import { createStore } from '@seatkeeper/react/ui'

const linesKept = 200

export const chatIsOpen = createStore(false)
export const unreadLines = createStore(0)

/** A line can arrive both as a notice and in the history. Its id makes it one. */
export function merged(known: ChatLine[], arrived: ChatLine[]): ChatLine[] {
  const byId = new Map([...known, ...arrived].map((line) => [line.id, line]))
  return [...byId.values()].sort((a, b) => a.id - b.id).slice(-linesKept)
}
