import { useClient } from '@seatkeeper/react'
import type { Human } from '@seatkeeper/table'
import { ConfirmDialog } from '../ui/ConfirmDialog.tsx'
import { t } from './text.ts'

export function RemoveDialog({ player: { account, name }, onClose }: { player: Human; onClose: () => void }) {
  const { act } = useClient()
  return (
    <ConfirmDialog
      title={t('removeTitle', { name })}
      confirm={t('removeNow')}
      tone="danger"
      onConfirm={() => act({ type: 'remove', account })}
      onClose={onClose}
    >
      <p>{t('removeHint')}</p>
    </ConfirmDialog>
  )
}
