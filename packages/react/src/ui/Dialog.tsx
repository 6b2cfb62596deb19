import { createContext, type ReactNode, use, useId, useLayoutEffect, useRef } from 'react'
import { Button } from './Button.tsx'
import { Icon } from './Icon.tsx'
import { t } from './text.ts'
import './dialog.css'

/** True while the reconnect overlay is up. A modal dialog would cover and disable it, so dialogs step aside. */
export const Masked = createContext(false)

interface Props {
  title: string
  onClose: () => void
  /** For one that holds what was typed: a press outside it does not close it. */
  isForm?: boolean
  children: ReactNode
}

/** Open for as long as it is drawn. The browser holds the focus inside, and gives it back afterwards. */
export function Dialog({ title, onClose, isForm, children }: Props) {
  const masked = use(Masked)
  const element = useRef<HTMLDialogElement>(null)
  const titleId = useId()

  useLayoutEffect(() => {
    const dialog = element.current
    if (!masked) dialog?.showModal()
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus()
    return () => dialog?.close()
  }, [masked])

  return (
    <dialog
      ref={element}
      className="dialog"
      aria-labelledby={titleId}
      onCancel={onClose}
      onMouseDown={({ target, currentTarget }) => target === currentTarget && !isForm && onClose()}
    >
      <div className="stack">
        <div className="dialog-heading">
          <h2 id={titleId}>{title}</h2>
          <Button tone="quiet" small aria-label={t('close')} onClick={onClose}>
            <Icon name="close" />
          </Button>
        </div>
        {children}
      </div>
    </dialog>
  )
}
