import { basePath } from '@seatkeeper/api/react'
import type { ListedTournament } from '@seatkeeper/api/tournaments'
import { Pager } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { Link } from 'wouter'
import { titleOfGame } from '../games/catalogue.ts'
import { Page } from '../page/Page.tsx'
import { useTopic } from '../session/use-topic.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { PlannedStart } from './PlannedStart.tsx'
import { t } from './text.ts'
import { useTournaments } from './use-tournaments.ts'
import './tournaments.css'

function Listing(tournament: ListedTournament) {
  const { id, name, game, status, entered, entrantCount, winner } = tournament
  return (
    <section className="panel row spread tournament">
      <h2>
        <Link href={`/tournaments/${id}`}>{name}</Link>
      </h2>
      <p className="row">
        <span>{titleOfGame(game)}</span>
        <span className="soft">{winner ? t('winner', winner) : t('entrantCount', { count: entrantCount })}</span>
        <PlannedStart {...tournament} />
        {entered && <span className="badge advanced">{t('entered')}</span>}
        <span className="badge">{t(`status.${status}`)}</span>
      </p>
    </section>
  )
}

export function Tournaments() {
  const [page, setPage] = useState(1)
  useTopic('tournaments')
  return (
    <Page title={t('title')}>
      <p className="row">
        <Link href="/seasons">{t('seasons')}</Link>
        <a href={`${basePath}/api/calendar.ics`} download>
          {t('calendar')}
        </a>
      </p>
      <Loaded from={useTournaments(page)}>
        {({ items, more }) => (
          <>
            {items.length === 0 && <p className="soft">{t('none')}</p>}
            {items.map((tournament) => (
              <Listing key={tournament.id} {...tournament} />
            ))}
            <Pager page={page} more={more} onTurn={setPage} />
          </>
        )}
      </Loaded>
    </Page>
  )
}
