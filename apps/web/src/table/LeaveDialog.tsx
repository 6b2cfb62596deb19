import { useClient, useSnapshot } from '@seatkeeper/react'
import { Button, Dialog } from '@seatkeeper/react/ui'
import { hasWaited, isChallenge } from '@seatkeeper/table'
import { CostOfLeaving } from './CostOfLeaving.tsx'
import { t } from './text.ts'

export function LeaveDialog({ onClose }: { onClose: () => void }) {
  const { act } = useClient()
  const { place } = useSnapshot()
  const board = place.kind === 'seat' && place.view.board
  const isDaily = board && isChallenge(board)
  function leave() {
    act({ type: 'leave_match' })
    onClose()
  }
  return (
    <Dialog title={t('leaveTitle')} onClose={onClose}>
      {isDaily && <p className="problem">{t('leaveDaily')}</p>}
      {board && hasWaited(board) ? !isDaily && <p>{t('leaveWaited')}</p> : <CostOfLeaving />}
      <div className="row spread">
        <Button onClick={onClose}>{t('stay')}</Button>
        <Button tone="danger" onClick={leave}>
          {t('leave')}
        </Button>
      </div>
    </Dialog>
  )
}
