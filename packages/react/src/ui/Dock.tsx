import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { IconButton } from './IconButton.tsx'
import { t } from './text.ts'
import './dock.css'

interface Props {
  title: string
  side: 'start' | 'end'
  className: string
  onClose: () => void
  children: ReactNode
}

/** A panel beside the table. Unlike a dialog it leaves the cards playable, since the player's clock runs on. */
export function Dock({ title, side, className, onClose, children }: Props) {
  const titleId = useId()
  const heading = useRef<HTMLHeadingElement>(null)
  const [opener] = useState(document.activeElement)
  useEffect(() => {
    heading.current?.focus()
  }, [])

  function close(): void {
    onClose()
    if (opener instanceof HTMLElement) opener.focus()
  }
  return (
    <aside
      className={`dock ${side} ${className}`}
      aria-labelledby={titleId}
      onKeyDown={({ key, currentTarget }) => key === 'Escape' && !currentTarget.querySelector('dialog') && close()}
    >
      <div className="row spread">
        <h2 id={titleId} ref={heading} tabIndex={-1}>
          {title}
        </h2>
        <IconButton icon="close" label={t('close')} onClick={close} />
      </div>
      {children}
    </aside>
  )
}
