import { useEffect, useRef, useState } from 'react'
import type { HeartsView } from '../rules/index.ts'
import { dwellOf, frameToDraw, latestFrame, type ShownTrick, trickAt } from './pacing.ts'

/** `settled` is true once the drawing has caught up with the game. */
export function usePacedTrick(game: HeartsView, pace: number): { trick: ShownTrick; settled: boolean } {
  const latest = latestFrame(game)
  const [wanted, setWanted] = useState(latest)
  const frame = frameToDraw(game, wanted)
  if (frame !== wanted) setWanted(frame)
  const settled = frame === latest

  const drawnAt = useRef(0)
  useEffect(() => {
    drawnAt.current = performance.now()
  }, [frame])
  useEffect(() => {
    if (settled) return undefined
    const timer = setTimeout(() => setWanted(frame + 1), drawnAt.current + dwellOf(frame) * pace - performance.now())
    return () => clearTimeout(timer)
  }, [frame, settled, pace])

  return { trick: trickAt(game, frame), settled }
}
