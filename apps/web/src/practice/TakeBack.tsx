import { useClient, useSnapshot, type View } from '@seatkeeper/react'
import { Button, Icon } from '@seatkeeper/react/ui'
import { isPractice, stepToUndo } from '@seatkeeper/table'
import { useState } from 'react'
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx'
import { t } from './text.ts'

interface Props {
  view: View
  what: 'move' | 'hand'
  small?: boolean
  onDone?: () => void
}

/** Drawn only while it can be done. The first time it asks, since a stray tap would cost the match its statistics. */
export function TakeBack({ view: { board, you }, what, small, onDone }: Props) {
  const { act } = useClient()
  // A move that is still on its way would make the command stale.
  const isWaiting = useSnapshot().outbox.length > 0
  const [isAsking, setAsking] = useState(false)
  if (you === null || board.clock.pause || stepToUndo(board, what) === undefined) return null

  function takeBack(): void {
    act({ type: 'take_back', what })
    onDone?.()
  }
  function press(): void {
    if (isWaiting) return
    if (isPractice(board)) takeBack()
    else setAsking(true)
  }
  return (
    <>
      <Button small={small} aria-label={t(what)} aria-disabled={isWaiting} onClick={press}>
        <Icon name={what === 'move' ? 'undo' : 'cards'} />
        <span>{t(what)}</span>
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t('firstTitle')}
          confirm={t(what)}
          tone="primary"
          onConfirm={takeBack}
          onClose={() => setAsking(false)}
        >
          <p>{t('first')}</p>
        </ConfirmDialog>
      )}
    </>
  )
}
