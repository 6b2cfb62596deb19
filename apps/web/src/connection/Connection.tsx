import { followChange, refreshApi, refreshApiInTurn } from '@seatkeeper/api/react'
import { ConnectionGuard, StallNotice, useClientEvent, useSnapshot } from '@seatkeeper/react'
import { Part, useStore } from '@seatkeeper/react/ui'
import { type ReactNode, Suspense, useEffect, useEffectEvent } from 'react'
import { useLocation } from 'wouter'
import { Suspension, useWordsForSuspendedBrowser } from '../discipline/Suspension.tsx'
import { explain } from '../i18n/shared-text.ts'
import { useNewRelease } from '../installed/use-new-release.ts'
import { Invitations } from '../invitations/Invitations.tsx'
import { t as lobby } from '../lobby/text.ts'
import { ticketState, useNotice } from '../session/client.ts'
import { loadMe } from '../session/me.ts'
import { useSite } from '../club/use-site.ts'
import { TournamentCall } from '../tournaments/TournamentCall.tsx'
import { forgetFailedLoads, onDemand } from '../ui/on-demand.ts'
import { toast } from '../ui/toast.ts'
import { Announcements, announcementsPath } from './Announcements.tsx'
import { t } from './text.ts'
import './banners.css'

const BackToMatch = onDemand(async () => (await import('../table/BackToMatch.tsx')).BackToMatch)

/** The first page does without the table's words. */
async function tellOfRematch(name: string): Promise<void> {
  toast((await import('../table/text.ts')).t('result.rematchOffered', { name }))
}

/** A player who is given a seat, or whose match starts, is taken to it from any page. An invitation's page goes by itself. */
function useCallToTable(): void {
  const { place } = useSnapshot()
  const [path, navigate] = useLocation()
  const seatedAt = place.kind === 'seat' ? place.table : undefined
  const waiting = place.kind === 'seat' && place.view.board.phase.kind === 'waiting'
  const call = useEffectEvent(() => {
    if (path !== '/' && !path.startsWith('/join/')) navigate('/')
  })
  useEffect(() => {
    if (seatedAt) call()
  }, [seatedAt, waiting])
}

/** What the connection shows on every page: the overlay, toasts and the server's banners. */
export function Connection({ children }: { children: ReactNode }) {
  const [path] = useLocation()
  const isSeated = useSnapshot().place.kind === 'seat'
  const ticket = useStore(ticketState)
  // The lobby says so itself, and offers to queue again.
  const tellOfLostTicket = useEffectEvent(() => path !== '/' && toast(lobby('ticketLost'), 'bad'))
  useEffect(() => {
    if (ticket.kind === 'lost') tellOfLostTicket()
  }, [ticket])

  const failureWords = useWordsForSuspendedBrowser()
  useCallToTable()
  useNewRelease()
  // Only what is in use is read again when it changes.
  useSite()
  useClientEvent((event) => {
    // The match explains an illegal move, in its game's words.
    if (event.type === 'refused' && event.refusal.refused !== 'illegal_move') toast(explain(event.refusal), 'bad')
    if (event.type === 'reconnected' && event.shown) toast(t('reconnected'), 'good')
    if (event.type === 'reconnected') forgetFailedLoads()
    // A notice sent during an outage is lost.
    if (event.type === 'reconnected') void loadMe().then(refreshApiInTurn)
  })
  useNotice((notice) => {
    if (notice.type === 'changed') followChange(notice.path)
    if (notice.type === 'announcement') refreshApi(announcementsPath)
    if (notice.type === 'rematch') refreshApi(`/api/matches/${notice.table}`)
    if (notice.type === 'rematch' && path !== '/') tellOfRematch(notice.by).catch(console.warn)
    if (notice.type === 'account_changed') void loadMe().then(() => refreshApi())
  })

  return (
    <ConnectionGuard
      failureWords={failureWords}
      explainFailure={(failure) => failure === 'suspended' && <Suspension />}
    >
      <Part retryOn={path}>
        <Suspense>{isSeated && <BackToMatch />}</Suspense>
      </Part>
      {children}
      <div className="banners" aria-live="assertive">
        <StallNotice className="banner" />
        <Part retryOn={path}>
          <TournamentCall />
        </Part>
        <Part retryOn={path}>
          <Announcements />
        </Part>
        <Part retryOn={path}>
          <Invitations />
        </Part>
      </div>
    </ConnectionGuard>
  )
}
