import { useEffect, useRef } from 'react'
import { useMe } from '../account/me.ts'
import { refreshApi } from '../api/use-api.ts'
import { useClient, useClientEvent, useSnapshot } from '../connection/client.ts'
import { formatCountdown } from '../i18n/format.ts'
import { toast } from '../ui/toast.ts'
import { useNow } from '../ui/use-now.ts'
import { useTournamentText } from './text.ts'
import { tournamentsPath, useStandings, useTournaments } from './use-tournaments.ts'

function Countdown({ name, dueAt }: { name: string; dueAt: number }) {
  const t = useTournamentText()
  const { place } = useSnapshot()
  const left = dueAt - useNow(useClient().serverNow)
  const isBusy = place.kind === 'seat' && place.view.board.mode !== 'tournament'
  return (
    <p className="banner">
      {t(isBusy ? 'call.busy' : 'call.soon', { name })} {left > 0 && <b aria-hidden>{formatCountdown(left)}</b>}
    </p>
  )
}

function Call({ id }: { id: string }) {
  const me = useMe()
  const { data } = useStandings(id)
  const next = data?.heats.find(
    ({ state, players }) => state === 'waiting' && players.some(({ id, outcome }) => id === me.id && outcome === null),
  )
  return data && next && <Countdown name={data.name} dueAt={next.dueAt} />
}

/** Tells an entrant, on any page, that their next table is drawn, or that it is all off. */
export function TournamentCall() {
  useClientEvent((event) => {
    if (event.type === 'notice' && event.notice.type === 'tournament_changed') refreshApi(tournamentsPath)
  })
  const t = useTournamentText()
  const own = useTournaments().data?.items.filter(({ entered }) => entered)
  const awaited = useRef(new Set<string>())
  useEffect(() => {
    for (const { id, name, status } of own ?? []) {
      if (status !== 'cancelled') awaited.current.add(id)
      else if (awaited.current.delete(id)) toast(t('cancelled', { name }), 'bad')
    }
  })
  return own?.map(({ id, status }) => status === 'running' && <Call key={id} id={id} />)
}
