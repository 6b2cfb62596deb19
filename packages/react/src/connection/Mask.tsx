import { type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { Icon } from '../ui/Icon.tsx'
import './overlay.css'

/** It takes the focus, and gives it back. The page beneath is made inert by `ConnectionGuard`. */
export function Mask({ title, hint, children }: { title: string; hint: string; children: ReactNode }) {
  const id = useId()
  const dialog = useRef<HTMLDivElement>(null)
  const [focusedBefore] = useState(document.activeElement)

  useEffect(() => {
    dialog.current?.querySelector('button')?.focus()
  }, [title])
  useEffect(
    () => () => {
      if (focusedBefore instanceof HTMLElement) focusedBefore.focus()
      // The stand-in may have played the card that had the focus.
      if (document.activeElement === document.body) document.querySelector<HTMLElement>('[data-card]')?.focus()
    },
    [focusedBefore],
  )

  return (
    <div className="mask" translate="no">
      <div
        ref={dialog}
        className="panel overlay"
        role="alertdialog"
        aria-modal="true"
        aria-labelledby={`${id}-title`}
        aria-describedby={`${id}-hint`}
      >
        <h2 id={`${id}-title`}>
          <Icon name="offline" />
          {title}
        </h2>
        <p id={`${id}-hint`} className="soft">
          {hint}
        </p>
        {children}
      </div>
    </div>
  )
}
