import { lazy, Suspense } from 'react'
import { useStanding } from './standing.ts'

const NoticeList = lazy(async () => ({ default: (await import('./NoticeList.tsx')).NoticeList }))

/** Penalties and sanctions that bind the player or are news to them. Most players have none, and load no more. */
export function Notices() {
  const { data: standing } = useStanding()
  if (!standing || standing.abandons.length + standing.sanctions.length === 0) return null
  return (
    <Suspense>
      <NoticeList standing={standing} />
    </Suspense>
  )
}
