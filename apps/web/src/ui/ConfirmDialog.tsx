import { Button, Dialog } from '@seatkeeper/react/ui'
import type { ReactNode } from 'react'
import { t } from '../i18n/shared-text.ts'

interface Props {
  title: string
  confirm: string
  cancel?: string
  tone: 'primary' | 'danger'
  onConfirm: () => void
  /** After either button. */
  onClose: () => void
  children: ReactNode
}

export function ConfirmDialog({ title, confirm, cancel = t('cancel'), tone, onConfirm, onClose, children }: Props) {
  function accept(): void {
    onConfirm()
    onClose()
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div className="row spread">
        <Button onClick={onClose}>{cancel}</Button>
        <Button tone={tone} onClick={accept}>
          {confirm}
        </Button>
      </div>
    </Dialog>
  )
}
