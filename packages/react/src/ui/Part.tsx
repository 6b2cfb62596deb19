import type { ReactNode } from 'react'
import { ErrorBoundary } from 'react-error-boundary'

/** If this part throws it is left out, and the rest of the screen goes on. It is tried again when `retryOn` changes. */
export function Part({ retryOn, children }: { retryOn?: unknown; children: ReactNode }) {
  return (
    <ErrorBoundary fallback={null} resetKeys={[retryOn]}>
      {children}
    </ErrorBoundary>
  )
}
