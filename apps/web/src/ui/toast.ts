import { createStore } from './store.ts'

export interface Toast {
  id: number
  text: string
  tone: 'info' | 'good' | 'bad'
}

const shownFor = { info: 4000, good: 3000, bad: 6000 }
const mostShown = 3

export const toasts = createStore<Toast[]>([])
let lastId = 0

export function toast(text: string, tone: Toast['tone'] = 'info'): void {
  const id = ++lastId
  toasts.set([...toasts.get().filter((shown) => shown.text !== text), { id, text, tone }].slice(-mostShown))
  setTimeout(() => toasts.set(toasts.get().filter((shown) => shown.id !== id)), shownFor[tone])
}
