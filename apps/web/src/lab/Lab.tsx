import type { Mode } from '@seatkeeper/protocol'
import { useSnapshot } from '@seatkeeper/react'
import { useStore } from '@seatkeeper/react/ui'
import { Suspense } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { useIsDemo } from '../demo/use-is-demo.ts'
import { t } from '../i18n/shared-text.ts'
import { injector, labIsOpen } from '../session/lab-state.ts'
import { onDemand } from '../ui/on-demand.ts'
import { toast } from '../ui/toast.ts'

const LabPanel = onDemand(async () => (await import('@seatkeeper/react/lab')).LabPanel)

/** Where a rating is at stake, a drop must not be one click away. */
export function useHasLab(mode: Mode | undefined): boolean {
  return useIsDemo() || mode === undefined || mode === 'casual'
}

/** It outlives the seat, so that a player who has abandoned can still heal their line. */
export function Lab() {
  const { place } = useSnapshot()
  const isAllowed = useHasLab(place.kind === 'seat' ? place.view.board.mode : undefined)
  if (!useStore(labIsOpen) || !isAllowed) return null
  function giveUp(): void {
    labIsOpen.set(false)
    toast(t('brokenHint'), 'bad')
  }
  return (
    <ErrorBoundary fallback={null} onError={giveUp}>
      <Suspense>
        <LabPanel injector={injector} onClose={() => labIsOpen.set(false)} />
      </Suspense>
    </ErrorBoundary>
  )
}
