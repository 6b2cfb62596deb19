import type { ListedTournament } from '@seatkeeper/api/tournaments'
import { useClient, useSnapshot } from '@seatkeeper/react'
import { formatCountdown } from '@seatkeeper/react/text'
import { Button, useNow } from '@seatkeeper/react/ui'
import { useEffect, useRef } from 'react'
import { useLocation } from 'wouter'
import { explain } from '../i18n/shared-text.ts'
import { toast } from '../ui/toast.ts'
import { t } from './text.ts'
import { useEntryChange } from './use-entry-change.ts'
import { useOwnEntry } from './use-tournaments.ts'
import './tournaments.css'

function Countdown({ name, dueAt }: { name: string; dueAt: number }) {
  const { place } = useSnapshot()
  const left = dueAt - useNow(useClient().serverNow)
  const isBusy = place.kind === 'seat' && place.view.board.mode !== 'tournament'
  return (
    <p className="banner">
      {t(isBusy ? 'call.busy' : 'call.soon', { name })} {left > 0 && <b aria-hidden>{formatCountdown(left)}</b>}
    </p>
  )
}

function Call({ id, name }: { id: string; name: string }) {
  const next = useOwnEntry(id).data?.heats.find(({ state, outcome }) => state === 'waiting' && outcome === null)
  return next && <Countdown name={name} dueAt={next.dueAt} />
}

function CheckInCall({ id, name, plannedAt }: ListedTournament) {
  const left = Number(plannedAt) - useNow(useClient().serverNow)
  const { busy, refusal, send } = useEntryChange(id)
  const [path] = useLocation()
  // The tournament's own page has the same buttons.
  if (path === `/tournaments/${id}`) return null
  return (
    <div className="banner check-in" role="group" aria-label={t('checkIn.call', { name })}>
      <p>
        {refusal ? explain(refusal) : t('checkIn.call', { name })}{' '}
        {left > 0 && <b aria-hidden>{formatCountdown(left)}</b>}
      </p>
      <div className="row">
        <Button small aria-disabled={busy} onClick={() => send('withdraw')}>
          {t('checkIn.decline')}
        </Button>
        <Button small tone="primary" aria-disabled={busy} onClick={() => send('checkIn')}>
          {t('checkIn.submit')}
        </Button>
      </div>
    </div>
  )
}

export function Calls({ own }: { own: ListedTournament[] }) {
  const awaited = useRef(new Set<string>())
  useEffect(() => {
    for (const { id, name, status, cancelledBecause } of own) {
      if (status !== 'cancelled') awaited.current.add(id)
      else if (awaited.current.delete(id)) {
        toast(`${t('cancelled', { name })} ${t(`cancelledBecause.${cancelledBecause ?? 'staff'}`)}`, 'bad')
      }
    }
  })
  return own.map((tournament) => {
    const { id, name, status, checkInOpen, checkedIn } = tournament
    if (status === 'running') return <Call key={id} id={id} name={name} />
    return checkInOpen && !checkedIn && <CheckInCall key={id} {...tournament} />
  })
}
