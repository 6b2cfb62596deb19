import { useClient } from '@seatkeeper/react'
import { Link } from 'wouter'
import { t } from './text.ts'
import { useOwnEntry, useTournaments } from './use-tournaments.ts'

function Outcome({ id, table }: { id: string; table: string }) {
  const { toLobby } = useClient()
  const outcome = useOwnEntry(id).data?.heats.find((heat) => heat.table === table)?.outcome
  return (
    outcome && (
      <p role="status">
        <b>{t(`yours.${outcome}`)}</b>{' '}
        <Link href={`/tournaments/${id}`} onClick={toLobby}>
          {t('standings')}
        </Link>
      </p>
    )
  )
}

/** What a table's result means for the player's tournament. */
export function TournamentOutcome({ table }: { table: string }) {
  const own = useTournaments().data?.items.filter(({ entered, status }) => entered && status !== 'open')
  return own?.slice(0, 3).map(({ id }) => <Outcome key={id} id={id} table={table} />)
}
