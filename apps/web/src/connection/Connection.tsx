import { type ReactNode, useEffect, useEffectEvent } from 'react'
import { useLocation } from 'wouter'
import { loadMe } from '../account/me.ts'
import { followChange, refreshApi, refreshApiInTurn } from '../api/use-api.ts'
import { useRefusalText } from '../i18n/shared-text.ts'
import { useLobbyText } from '../lobby/text.ts'
import { BackToMatch } from '../table/BackToMatch.tsx'
import { useTableText } from '../table/text.ts'
import { TournamentCall } from '../tournaments/TournamentCall.tsx'
import { Masked } from '../ui/Dialog.tsx'
import { Part } from '../ui/Part.tsx'
import { toast } from '../ui/toast.ts'
import { Announcements, announcementsPath } from './Announcements.tsx'
import { useClientEvent, useSnapshot } from './client.ts'
import { Overlay } from './Overlay.tsx'
import { useConnectionText } from './text.ts'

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
  const t = useConnectionText()
  const table = useTableText()
  const lobby = useLobbyText()
  const explain = useRefusalText()
  const [path] = useLocation()
  const { outage, failure, stalled } = useSnapshot()
  const masked = failure !== undefined || outage?.shown === true

  useCallToTable()
  useClientEvent((event) => {
    if (event.type === 'refused') toast(explain(event.refusal), 'bad')
    if (event.type === 'reconnected' && event.shown) toast(t('reconnected'), 'good')
    // The lobby says so itself, and offers to queue again.
    if (event.type === 'ticket_lost' && path !== '/') toast(lobby('ticketLost'), 'bad')
    const notice = event.type === 'notice' ? event.notice : undefined
    if (notice?.type === 'changed') followChange(notice.path)
    if (notice?.type === 'announcement') refreshApi(announcementsPath)
    if (notice?.type === 'rematch') refreshApi(`/api/matches/${notice.table}`)
    if (notice?.type === 'rematch' && path !== '/') toast(table('result.rematchOffered', { name: notice.by }))
    if (notice?.type === 'account_changed') void loadMe().then(() => refreshApi())
    // A notice sent during an outage is lost.
    if (event.type === 'reconnected') void loadMe().then(refreshApiInTurn)
  })

  return (
    <Masked value={masked}>
      <div inert={masked}>
        <Part retryOn={path}>
          <BackToMatch />
        </Part>
        {children}
        <div className="banners" aria-live="assertive">
          {stalled && <p className="banner">{t('stalled')}</p>}
          <Part retryOn={path}>
            <TournamentCall />
          </Part>
          <Part retryOn={path}>
            <Announcements />
          </Part>
        </div>
      </div>
      {masked && <Overlay />}
    </Masked>
  )
}
