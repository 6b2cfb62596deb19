import { useEffect, useReducer } from 'react'

const tick = 250

/** Reads a clock and, while `ticking`, draws the component again often enough for a countdown. */
export function useNow(clock: () => number, ticking = true): number {
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    if (!ticking) return
    const timer = setInterval(redraw, tick)
    return () => clearInterval(timer)
  }, [ticking])
  return clock()
}
