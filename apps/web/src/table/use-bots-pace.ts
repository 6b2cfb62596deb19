import { useClient, type View } from '@seatkeeper/react'
import { isAlone } from '@seatkeeper/table'
import { useEffect } from 'react'
import { usePreferences } from '../session/preferences.ts'

/** Tells a table where the player is alone their pace. It waits out a pause, which any command could end. */
export function useBotsPace({ board }: View): void {
  const { act } = useClient()
  const { pace } = usePreferences()
  const isDue = isAlone(board) && !board.clock.pause && pace !== (board.pace ?? 'normal')
  useEffect(() => {
    if (isDue) act({ type: 'pace', pace })
  }, [act, isDue, pace])
}
