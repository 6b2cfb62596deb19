import { useSnapshot } from '@seatkeeper/react'
import { Part } from '@seatkeeper/react/ui'
import { Suspense } from 'react'
import { onDemand } from '../ui/on-demand.ts'
import { BrowserAccount } from './BrowserAccount.tsx'
import { useStanding } from './standing.ts'
import { t } from './text.ts'

const SanctionAccount = onDemand(async () => (await import('./SanctionAccount.tsx')).SanctionAccount)

/** The account's own, or else its browser's. It is read over HTTP, which stays open to a suspended player. */
function useSuspension() {
  const { data: standing } = useStanding(useSnapshot().failure === 'suspended')
  const sanction = standing?.sanctions.find(({ kind, inForce }) => inForce && kind === 'suspension')
  return { sanction, onBrowser: sanction ? undefined : standing?.browser.find(({ kind }) => kind === 'suspension') }
}

/** The overlay's usual words blame the account. */
export function useWordsForSuspendedBrowser() {
  return useSuspension().onBrowser && { title: t('browser.suspension'), hint: t('browser.noPlay') }
}

/** Why, and until when. */
export function Suspension() {
  const { sanction, onBrowser } = useSuspension()
  return (
    <Part>
      <Suspense>{sanction && <SanctionAccount sanction={sanction} />}</Suspense>
      {onBrowser && <BrowserAccount restriction={onBrowser} />}
    </Part>
  )
}
