import { useEffect, useEffectEvent, useRef, useSyncExternalStore } from 'react'
import type { MatchView } from './game-ui.ts'
import { useTablePreferences } from './table-preferences.ts'
import { useIsInCharge } from './use-is-in-charge.ts'

/** Long enough to see what is being answered. It is the same at every pace, since the player's clock runs. */
const shownFor = 600

function onVisibilityChange(listener: () => void): () => void {
  document.addEventListener('visibilitychange', listener)
  return () => document.removeEventListener('visibilitychange', listener)
}

/** Makes the player's only legal move, if they like that and are at the screen: it must not hide an absence. */
export function useForcedMove<Move>(view: MatchView, forced: Move | undefined, play: (move: Move) => void): void {
  const { board, you } = view
  const { playForced } = useTablePreferences()
  const isInCharge = useIsInCharge(view)
  const isVisible = useSyncExternalStore(onVisibilityChange, () => document.visibilityState === 'visible')

  /** Decisions up to this step are left to the player: the move was tried, or has just been taken back. */
  const leftUpTo = useRef({ seq: 0, takeBacks: board.takeBacks })
  useEffect(() => {
    if (leftUpTo.current.takeBacks !== board.takeBacks)
      leftUpTo.current = { seq: board.seq, takeBacks: board.takeBacks }
  }, [board])

  const isWanted = playForced && forced !== undefined && isInCharge && isVisible && !board.clock.pause
  const decision = isWanted ? board.decisions[you ?? -1]?.seq : undefined
  const make = useEffectEvent((seq: number) => {
    if (forced === undefined || seq !== decision || seq <= leftUpTo.current.seq) return
    leftUpTo.current.seq = seq
    play(forced)
  })
  useEffect(() => {
    const timer = decision === undefined ? undefined : setTimeout(() => make(decision), shownFor)
    return () => clearTimeout(timer)
  }, [decision])
}
