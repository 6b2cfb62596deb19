import type { Mode } from '@seatkeeper/protocol'
import { Suspense } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { onDemand } from '../app/on-demand.ts'
import { useAppText } from '../app/text.ts'
import { useSnapshot } from '../connection/client.ts'
import { useIsDemo } from '../demo/use-is-demo.ts'
import { useStore } from '../ui/store.ts'
import { toast } from '../ui/toast.ts'
import { labIsOpen } from './lab-state.ts'

const LabPanel = onDemand(async () => (await import('./LabPanel.tsx')).LabPanel)

/** Where a rating is at stake, a drop must not be one click away. */
export function useHasLab(mode: Mode | undefined): boolean {
  return useIsDemo() || mode === undefined || mode === 'casual'
}

/** It outlives the seat, so that a player who has abandoned can still heal their line. */
export function Lab() {
  const { place } = useSnapshot()
  const isAllowed = useHasLab(place.kind === 'seat' ? place.view.board.mode : undefined)
  const t = useAppText()
  if (!useStore(labIsOpen) || !isAllowed) return null
  function giveUp(): void {
    labIsOpen.set(false)
    toast(t('brokenHint'), 'bad')
  }
  return (
    <ErrorBoundary fallback={null} onError={giveUp}>
      <Suspense>
        <LabPanel />
      </Suspense>
    </ErrorBoundary>
  )
}
