import { abandonKindAt } from '@seatkeeper/table'
import { useClient, type View } from '../connection/client.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { useTableText } from './text.ts'

export function LeaveDialog({ view, onClose }: { view: View; onClose: () => void }) {
  const t = useTableText()
  const { act } = useClient()
  function leave() {
    act({ type: 'leave_match' })
    onClose()
  }
  return (
    <Dialog title={t('leaveTitle')} onClose={onClose}>
      <p>{t(abandonKindAt(view.board) === 'harmless' ? 'leaveHarmless' : 'leaveCounts')}</p>
      <div className="row spread">
        <Button onClick={onClose}>{t('stay')}</Button>
        <Button tone="danger" onClick={leave}>
          {t('leave')}
        </Button>
      </div>
    </Dialog>
  )
}
