import { invitationsPath, tableInvitations } from '@seatkeeper/api/people'
import { useApi } from '@seatkeeper/api/react'
import { Suspense } from 'react'
import { onDemand } from '../ui/on-demand.ts'

const InvitationBanner = onDemand(async () => (await import('./InvitationBanner.tsx')).InvitationBanner)

const mostShown = 2

/** On every page. */
export function Invitations() {
  const { data = [] } = useApi(invitationsPath, tableInvitations)
  return (
    data.length > 0 && (
      <div className="invitations">
        <Suspense>
          {data.slice(0, mostShown).map((invitation) => (
            <InvitationBanner key={invitation.table} {...invitation} />
          ))}
        </Suspense>
      </div>
    )
  )
}
