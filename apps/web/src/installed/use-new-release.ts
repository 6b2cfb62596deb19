import { useSnapshot } from '@seatkeeper/react'
import { useStore } from '@seatkeeper/react/ui'
import { useEffect, useState } from 'react'
import { useLocation } from 'wouter'
import { ticketState } from '../session/client.ts'
import { isOutdated, release } from '../session/release.ts'
import { hasServiceWorker, storeRelease } from './service-worker.ts'

/** A reload can bring the stored old page back, if the line is slow and the new one could not be stored. It must not loop. */
function leaveRelease(): void {
  if (history.state?.leftRelease === release) return
  history.replaceState({ ...history.state, leftRelease: release }, '')
  location.reload()
}

/** Where nothing stores the old release's code, a page that needs more of it must move at once. A reload costs no card. */
export function reloadWhenCodeIsGone(): void {
  addEventListener('vite:preloadError', () => void isOutdated().then((outdated) => outdated && leaveRelease()))
}

/** Keeps the browser's copy of the app current, and moves an old page to a new release between matches. */
export function useNewRelease(): void {
  const { outage, line, place } = useSnapshot()
  const [path] = useLocation()
  const ticket = useStore(ticketState)
  const [hasNewRelease, setHasNewRelease] = useState(false)

  // A new release means a restart, and so a drop.
  const hasGoodLine = !outage && line.quality !== 'poor'
  useEffect(() => {
    async function look(): Promise<void> {
      const outdated = await isOutdated()
      // A browser may forbid it, and the app works without.
      if (hasServiceWorker) await storeRelease().catch(() => undefined)
      setHasNewRelease(outdated)
    }
    if (hasGoodLine) void look()
  }, [hasGoodLine])

  const isBetweenMatches = hasGoodLine && path === '/' && place.kind === 'lobby' && ticket.kind === 'none'
  useEffect(() => {
    if (hasNewRelease && isBetweenMatches) leaveRelease()
  }, [hasNewRelease, isBetweenMatches])
}
