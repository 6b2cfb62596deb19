import type { Me } from '@seatkeeper/api/accounts'
import type { LastKnown } from '@seatkeeper/client'
import type { View } from '@seatkeeper/react'
import { release } from './release.ts'

// A hand of cards is private. So it is kept by the tab alone, and only from one load to the next.

export interface LastScreen extends LastKnown<View> {
  me: Me
}

const key = 'seatkeeper.lastScreen'

export function keepLastScreen(screen: LastScreen | undefined): void {
  try {
    if (screen) sessionStorage.setItem(key, JSON.stringify({ release, at: Date.now(), screen }))
    else sessionStorage.removeItem(key)
  } catch {
    // Denied or full: a reload in a tunnel then waits for the server.
  }
}

export function readLastScreen(): LastScreen | undefined {
  try {
    const kept: { release: string; at: number; screen: LastScreen } = JSON.parse(sessionStorage.getItem(key) ?? '')
    const { screen } = kept
    if (screen.heard) screen.heard.ago += Math.abs(Date.now() - kept.at)
    return kept.release === release ? screen : undefined
  } catch {
    return undefined
  }
}
