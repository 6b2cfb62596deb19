import type { ChatLine } from '@seatkeeper/api'
import { storage } from '@seatkeeper/client/browser'
import { createStore } from '@seatkeeper/react/ui'

const linesKept = 200
const mutedKey = 'seatkeeper.muted-players'

export const chatIsOpen = createStore(false)
export const unreadLines = createStore(0)

/** The ids of the players whom this browser does not want to hear. */
export const mutedPlayers = createStore(storage.getItem(mutedKey)?.split(' ') ?? [])
mutedPlayers.subscribe(() => storage.setItem(mutedKey, mutedPlayers.get().join(' ')))

/** A line can arrive both as a notice and in the history. Its id makes it one. */
export function merged(known: ChatLine[], arrived: ChatLine[]): ChatLine[] {
  const byId = new Map([...known, ...arrived].map((line) => [line.id, line]))
  return [...byId.values()].sort((a, b) => a.id - b.id).slice(-linesKept)
}
