import { createStore } from '@seatkeeper/react/ui'

export interface Toast {
  id: number
  text: string
  tone: 'info' | 'good' | 'bad' | 'chat'
}

const shownFor = { info: 4000, good: 3000, bad: 6000, chat: 4000 }
const mostShown = 3

export const toasts = createStore<Toast[]>([])
let lastId = 0

export function toast(text: string, tone: Toast['tone'] = 'info'): void {
  const id = ++lastId
  // A line of chat takes the last one's place, so that talk cannot bury the table.
  const stays = (shown: Toast) => shown.text !== text && !(tone === 'chat' && shown.tone === 'chat')
  toasts.set([...toasts.get().filter(stays), { id, text, tone }].slice(-mostShown))
  setTimeout(() => toasts.set(toasts.get().filter((shown) => shown.id !== id)), shownFor[tone])
}
