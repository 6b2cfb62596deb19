import { useClient, useSnapshot } from '@seatkeeper/react'
import { hasWaited, isChallenge } from '@seatkeeper/table'
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx'
import { CostOfLeaving } from './CostOfLeaving.tsx'
import { t } from './text.ts'

export function LeaveDialog({ onClose }: { onClose: () => void }) {
  const { act } = useClient()
  const { place } = useSnapshot()
  const board = place.kind === 'seat' && place.view.board
  const isDaily = board && isChallenge(board)
  return (
    <ConfirmDialog
      title={t('leaveTitle')}
      confirm={t('leave')}
      cancel={t('stay')}
      tone="danger"
      onConfirm={() => act({ type: 'leave_match' })}
      onClose={onClose}
    >
      {isDaily && <p className="problem">{t('leaveDaily')}</p>}
      {board && hasWaited(board) ? !isDaily && <p>{t('leaveWaited')}</p> : <CostOfLeaving />}
    </ConfirmDialog>
  )
}
