import type { Failure } from '@seatkeeper/client'
import type { ReactNode } from 'react'
import { Masked } from '../ui/Dialog.tsx'
import { useSnapshot } from './hooks.ts'
import { Overlay } from './Overlay.tsx'
import { t } from './text.ts'

interface Props {
  /** Says more about a failure, such as until when an account is suspended. */
  explainFailure?: (failure: Failure) => ReactNode
  /** In place of the usual words for the failure. */
  failureWords?: { title: string; hint: string }
  children: ReactNode
}

/** Draws the page. While the connection is lost, it puts the overlay over it, and nothing beneath can be used. */
export function ConnectionGuard({ explainFailure, failureWords, children }: Props) {
  const { outage, failure } = useSnapshot()
  const masked = outage?.shown === true
  return (
    <Masked value={masked}>
      <div inert={masked}>{children}</div>
      {masked && <Overlay failureWords={failureWords}>{failure && explainFailure?.(failure)}</Overlay>}
    </Masked>
  )
}

/** Says so while the server waits for its database. */
export function StallNotice({ className }: { className?: string }) {
  return useSnapshot().stalled && <p className={className}>{t('stalled')}</p>
}
