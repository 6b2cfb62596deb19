import { useEffect } from 'react'

/** Keeps the screen on. A browser drops the lock whenever the page is hidden, and offers none over plain HTTP. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return undefined
    let lock: Promise<WakeLockSentinel | undefined> | undefined
    const acquire = () => {
      // A device that is saving power may refuse, and the game goes on without.
      if (document.visibilityState === 'visible') lock = navigator.wakeLock.request().catch(() => undefined)
    }
    acquire()
    document.addEventListener('visibilitychange', acquire)
    return () => {
      document.removeEventListener('visibilitychange', acquire)
      void lock?.then((held) => held?.release())
    }
  }, [])
}
