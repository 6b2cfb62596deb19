import type { Mode } from '@seatkeeper/protocol'
import { lazy, Suspense } from 'react'
import { useSnapshot } from '../connection/client.ts'
import { useIsDemo } from '../demo/use-is-demo.ts'
import { useStore } from '../ui/store.ts'
import { labIsOpen } from './lab-state.ts'

const LabPanel = lazy(async () => ({ default: (await import('./LabPanel.tsx')).LabPanel }))

/** Where a rating is at stake, a drop must not be one click away. */
export function useHasLab(mode: Mode | undefined): boolean {
  return useIsDemo() || mode === undefined || mode === 'casual'
}

/** It outlives the seat, so that a player who has abandoned can still heal their line. */
export function Lab() {
  const { place } = useSnapshot()
  const isAllowed = useHasLab(place.kind === 'seat' ? place.view.board.mode : undefined)
  return <Suspense>{useStore(labIsOpen) && isAllowed && <LabPanel />}</Suspense>
}
