import { playerAt } from '@seatkeeper/table'
import { useSyncExternalStore } from 'react'
import { useClient } from '../connection/hooks.ts'
import type { MatchView } from './game-ui.ts'

export const isOnAutoplay = ({ board, you }: MatchView) => playerAt(board, you ?? -1)?.autoplaySince !== null

/** Whether the page may move for its player: the view is current, and the stand-in does not have the seat. */
export function useIsInCharge(view: MatchView): boolean {
  const { subscribe, snapshot } = useClient()
  return useSyncExternalStore(subscribe, () => snapshot().state === 'connected') && !isOnAutoplay(view)
}
