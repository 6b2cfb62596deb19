import { useClient } from '@seatkeeper/react'
import { Button, Dialog } from '@seatkeeper/react/ui'
import type { Human } from '@seatkeeper/table'
import { t as shared } from '../i18n/shared-text.ts'
import { t } from './text.ts'

export function RemoveDialog({ player: { account, name }, onClose }: { player: Human; onClose: () => void }) {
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
