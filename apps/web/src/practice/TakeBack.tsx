import { useClient, useSnapshot, type View } from '@seatkeeper/react'
import { Button, Dialog, Icon } from '@seatkeeper/react/ui'
import { isPractice, stepToUndo } from '@seatkeeper/table'
import { useState } from 'react'
import { t as shared } from '../i18n/shared-text.ts'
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

  const close = () => setAsking(false)
  function takeBack(): void {
    act({ type: 'take_back', what })
    close()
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
        <Dialog title={t('firstTitle')} onClose={close}>
          <p>{t('first')}</p>
          <div className="row spread">
            <Button onClick={close}>{shared('cancel')}</Button>
            <Button tone="primary" onClick={takeBack}>
              {t(what)}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  )
}
