import { hasTarget } from '@seatkeeper/api'
import { pageQuery } from '@seatkeeper/api/accounts'
import { basePath } from '@seatkeeper/api/react'
import { heatsOnPage } from '@seatkeeper/api/tournaments'
import { Pager } from '@seatkeeper/react/ui'
import { Link, useParams, useSearchParams } from 'wouter'
import { gameWithId, titleOfGame } from '../games/catalogue.ts'
import { Page } from '../page/Page.tsx'
import { useTopic } from '../session/use-topic.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { HeatCard } from './HeatCard.tsx'
import { FormatRules, OwnPart } from './OwnPart.tsx'
import { PlannedStart } from './PlannedStart.tsx'
import { Results } from './Results.tsx'
import { t } from './text.ts'
import { tournamentsPath, useOwnEntry, useStandings } from './use-tournaments.ts'
import './tournaments.css'

export function TournamentPage() {
  const { id = '' } = useParams()
  const own = useOwnEntry(id)
  const [search, setSearch] = useSearchParams()
  // An entrant who is still in starts on the page of their own table.
  const latest = own.data?.heats.at(-1)
  const ownPage = latest && (latest.outcome ?? 'advanced') === 'advanced' ? Math.ceil(latest.number / heatsOnPage) : 1
  const page = pageQuery.safeParse({ page: search.get('page') }).data?.page ?? ownPage
  const read = useStandings(id, page)
  useTopic('tournaments')
  return (
    <Page title={read.data?.name ?? t('title')}>
      <Loaded from={read}>
        {(tournament) => (
          <>
            <p className="row">
              <span className="badge">{t(`status.${tournament.status}`)}</span>
              <span className="soft">{titleOfGame(tournament.game)}</span>
              {hasTarget(gameWithId(tournament.game)) && (
                <span className="soft">{t('target', { target: tournament.targetScore })}</span>
              )}
              <PlannedStart {...tournament} />
              {tournament.winner && <b>{t('winner', tournament.winner)}</b>}
              <Link href={`/tournaments/${id}/projector`}>{t('projector')}</Link>
              {tournament.status === 'open' && tournament.plannedAt !== null && (
                <a href={`${basePath}${tournamentsPath}/${id}/calendar.ics`} download>
                  {t('addToCalendar')}
                </a>
              )}
            </p>
            {tournament.cancelledBecause && <p>{t(`cancelledBecause.${tournament.cancelledBecause}`)}</p>}
            {['open', 'running'].includes(tournament.status) && (
              <Loaded from={own}>{(part) => <OwnPart tournament={tournament} own={part} />}</Loaded>
            )}
            <Results {...tournament} />
            {tournament.format === 'points' && tournament.round > 0 && (
              <details className="soft">
                <summary>{t('howPointsWork')}</summary>
                <FormatRules {...tournament} />
              </details>
            )}
            <div className="heats">
              {tournament.heats
                .toSorted((a, b) => b.round - a.round)
                .map((heat) => (
                  <HeatCard key={`${heat.round} ${heat.number}`} heat={heat} />
                ))}
            </div>
            <h2>{t('entrantCount', { count: tournament.entrantCount })}</h2>
            <p className="row">
              {tournament.entrants.map(({ id, name, checkedIn }) => (
                <bdi key={id} className="badge">
                  {name}{' '}
                  {checkedIn && (
                    <span role="img" aria-label={t('checkIn.has')}>
                      ✓
                    </span>
                  )}
                </bdi>
              ))}
            </p>
            <Pager page={page} more={tournament.more} onTurn={(next) => setSearch({ page: String(next) })} />
          </>
        )}
      </Loaded>
    </Page>
  )
}
