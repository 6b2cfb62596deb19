import { Part } from '@seatkeeper/react/ui'
import { Suspense } from 'react'
import { onDemand } from '../ui/on-demand.ts'
import { useStanding } from './standing.ts'

const SanctionAccount = onDemand(async () => (await import('./SanctionAccount.tsx')).SanctionAccount)

/** Why the account is suspended, and until when. It is read over HTTP, which stays open to a suspended player. */
export function Suspension() {
  const sanction = useStanding().data?.sanctions.find(({ kind, inForce }) => inForce && kind === 'suspension')
  return (
    <Part>
      <Suspense>{sanction && <SanctionAccount sanction={sanction} />}</Suspense>
    </Part>
  )
}
