import type { State } from './snapshot.ts'

/** Where each state leads. Besides, any state can fail, and any can be stopped. */
const transitions: Record<State, readonly State[]> = {
  idle: ['reconnecting'],
  connected: ['suspect', 'disconnected', 'restoring'],
  // The old socket is kept: it answers after all, or dies, or a new one opens first.
  suspect: ['restored', 'disconnected', 'restoring'],
  disconnected: ['reconnecting'],
  reconnecting: ['restoring'],
  restoring: ['syncing', 'restored', 'disconnected'],
  syncing: ['restored', 'restoring', 'disconnected'],
  restored: ['connected'],
  // After `network` the dialer goes on, slowly: any page may hold a seat, or be given one.
  failed: ['reconnecting', 'restoring'],
}

export function mayFollow(from: State, to: State): boolean {
  return to === 'idle' || to === 'failed' || transitions[from].includes(to)
}
