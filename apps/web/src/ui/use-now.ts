import { useEffect, useReducer } from 'react'

const tick = 250

/** Reads a clock, and draws the component again often enough for a countdown. */
export function useNow(clock: () => number): number {
  const [, redraw] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    const timer = setInterval(redraw, tick)
    return () => clearInterval(timer)
  }, [])
  return clock()
}
