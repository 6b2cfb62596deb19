import { followChange } from '@seatkeeper/api/react'
import { useClient, useSnapshot } from '@seatkeeper/react'
import { formatCountdown } from '@seatkeeper/react/text'
import { useNow } from '@seatkeeper/react/ui'
import { useEffect, useRef } from 'react'
import { useNotice } from '../session/client.ts'
import { toast } from '../ui/toast.ts'
import { t } from './text.ts'
import { tournamentsPath, useOwnEntry, useTournaments } from './use-tournaments.ts'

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

/** Tells an entrant, on any page, that their next table is drawn, or that it is all off. */
export function TournamentCall() {
  useNotice((notice) => {
    if (notice.type === 'tournament_changed') followChange(tournamentsPath)
  })
  const own = useTournaments().data?.items.filter(({ entered }) => entered)
  const awaited = useRef(new Set<string>())
  useEffect(() => {
    for (const { id, name, status } of own ?? []) {
      if (status !== 'cancelled') awaited.current.add(id)
      else if (awaited.current.delete(id)) toast(t('cancelled', { name }), 'bad')
    }
  })
  return own?.map(({ id, name, status }) => status === 'running' && <Call key={id} id={id} name={name} />)
}
