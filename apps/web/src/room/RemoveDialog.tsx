import type { Human } from '@seatkeeper/table'
import { useClient } from '../connection/client.ts'
import { useSharedText } from '../i18n/shared-text.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { useRoomText } from './text.ts'

export function RemoveDialog({ player: { account, name }, onClose }: { player: Human; onClose: () => void }) {
  const t = useRoomText()
  const shared = useSharedText()
  const { act } = useClient()
  function remove() {
    act({ type: 'remove', account })
    onClose()
  }
  return (
    <Dialog title={t('removeTitle', { name })} onClose={onClose}>
      <p>{t('removeHint')}</p>
      <div className="row spread">
        <Button onClick={onClose}>{shared('cancel')}</Button>
        <Button tone="danger" onClick={remove}>
          {t('removeNow')}
        </Button>
      </div>
    </Dialog>
  )
}
