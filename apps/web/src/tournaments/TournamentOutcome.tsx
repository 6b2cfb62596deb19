import type { ListedTournament } from '@seatkeeper/api/tournaments'
import { useClient } from '@seatkeeper/react'
import { Link } from 'wouter'
import { t } from './text.ts'
import { useOwnEntry, useTournaments } from './use-tournaments.ts'

interface Props {
  table: string
  hasTieOrBot: boolean
}

function Outcome({ tournament, table, hasTieOrBot }: Props & { tournament: ListedTournament }) {
  const { id, format, rounds, status } = tournament
  const { toLobby } = useClient()
  const own = useOwnEntry(id).data
  const heat = own?.heats.find((heat) => heat.table === table)
  if (!own || !heat?.outcome) return null
  const { outcome, round, points } = heat

  function prospects(place: number | null, withdrawn: boolean): string | undefined {
    if (place !== null) return place === 1 ? t('yours.won') : t('yours.placed', { place })
    if (status !== 'running' || outcome === 'disqualified') return undefined
    if (round === rounds) return t('yours.awaitsOthers')
    return t(withdrawn ? 'sittingOut' : 'yours.playsOn')
  }

  return (
    <>
      <p role="status">
        <b>
          {t(format === 'points' && outcome === 'left' ? 'yours.leftRound' : `yours.${outcome}`, {
            count: points ?? 0,
            round,
            rounds,
          })}
        </b>{' '}
        {format === 'points' && prospects(own.place, own.withdrawn)}{' '}
        <Link href={`/tournaments/${id}`} onClick={toLobby}>
          {t('standings')}
        </Link>
      </p>
      {hasTieOrBot && <p className="soft">{t(`tiesAndBots.${format}`)}</p>}
    </>
  )
}

/** What a table's result means for the player's tournament. */
export function TournamentOutcome(props: Props) {
  const own = useTournaments().data?.items.filter(({ entered, round }) => entered && round > 0)
  return own?.slice(0, 3).map((tournament) => <Outcome key={tournament.id} tournament={tournament} {...props} />)
}
