import type { Heat, Standings } from '@seatkeeper/api/tournaments'
import { useSnapshot } from '@seatkeeper/react'
import type { MatchView } from '@seatkeeper/react/games'
import { Icon, Part } from '@seatkeeper/react/ui'
import { Suspense } from 'react'
import { Link, useParams } from 'wouter'
import { titleOfGame } from '../games/catalogue.ts'
import { WatchedTable } from '../onlooker/WatchedTable.tsx'
import { Watching } from '../onlooker/Watching.tsx'
import { t as onlooker } from '../onlooker/text.ts'
import { HandResult } from '../scene/HandResult.tsx'
import { useTopic } from '../session/use-topic.ts'
import { useWakeLock } from '../table/use-wake-lock.ts'
import { HeatCard, titleOfHeat } from '../tournaments/HeatCard.tsx'
import { PlannedStart } from '../tournaments/PlannedStart.tsx'
import { Results } from '../tournaments/Results.tsx'
import { t } from '../tournaments/text.ts'
import { useStandings } from '../tournaments/use-tournaments.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { useTitle } from '../ui/use-title.ts'
import { useHeatsInTurn } from './use-heats-in-turn.ts'
import './projector.css'

function LastHand({ view, title }: { view: MatchView; title: string }) {
  return (
    <section className="panel stack last-hand">
      <h2>
        {title} · {t('state.over')}
      </h2>
      <HandResult view={view} />
    </section>
  )
}

function Tile({ title }: { title: string }) {
  const { place } = useSnapshot()
  if (place.kind === 'turned_away') return <p className="soft">{onlooker(`why.${place.why}`)}</p>
  if (!('view' in place) || place.view.game === null) return null
  return <WatchedTable view={place.view} title={title} result={<LastHand view={place.view} title={title} />} />
}

/** The standings beside them say in words what these show. */
function Tables({ heats }: { heats: Heat[] }) {
  return (
    <div className="projector-tables" data-count={heats.length} inert>
      {heats.map(
        (heat) =>
          heat.table !== null && (
            <div key={heat.table}>
              <Part>
                <Suspense>
                  <Watching table={heat.table}>
                    <Tile title={titleOfHeat(heat)} />
                  </Watching>
                </Suspense>
              </Part>
            </div>
          ),
      )}
    </div>
  )
}

function Interval({ tournament }: { tournament: Standings }) {
  const { winner, status, entrants, entrantCount, cancelledBecause, checkInOpen } = tournament
  return (
    <div className="projector-interval">
      <Icon name="trophy" />
      <h2>{winner ? t('winner', winner) : t(status === 'running' ? 'state.waiting' : `status.${status}`)}</h2>
      {cancelledBecause && <p>{t(`cancelledBecause.${cancelledBecause}`)}</p>}
      {checkInOpen && <p>{t('checkIn.now')}</p>}
      {status === 'open' && (
        <>
          <p className="row">
            {t('entrantCount', { count: entrantCount })} <PlannedStart {...tournament} />
          </p>
          <p className="row">
            {entrants.map(({ id, name, checkedIn }) => (
              <bdi key={id} className={checkedIn ? 'badge advanced' : 'badge'}>
                {name}
              </bdi>
            ))}
          </p>
        </>
      )}
    </div>
  )
}

const mostLeaders = 20

/** From the first page, whichever page's tables are being shown. */
function Leaders({ id }: { id: string }) {
  const results = useStandings(id, 1).data?.results ?? []
  return <Results format="points" results={results.slice(0, mostLeaders)} />
}

/** A tournament for a whole room to see. It needs no hand on the mouse. */
export function Projector() {
  const { id = '' } = useParams()
  const { read, heats } = useHeatsInTurn(id)
  // One that has ended stays until its round has, to show how it ended.
  const dealt = heats.filter(({ state, table }) => state !== 'waiting' && table !== null)
  useTopic('tournaments')
  useTitle(read.data?.name)
  useWakeLock()
  return (
    <main className="projector">
      <Loaded from={read}>
        {(tournament) => (
          <>
            <header className="row">
              <h1>
                <Link href={`/tournaments/${id}`}>{tournament.name}</Link>
              </h1>
              <span className="soft">{titleOfGame(tournament.game)}</span>
              <span className="badge">{t(`status.${tournament.status}`)}</span>
              {tournament.status === 'running' && <PlannedStart {...tournament} />}
            </header>
            <div className="projector-stage">
              {(tournament.status !== 'running' || dealt.length === 0) && <Interval tournament={tournament} />}
              {dealt.length > 0 && tournament.status !== 'cancelled' && <Tables heats={dealt} />}
            </div>
            <div className="projector-standings">
              {tournament.format === 'points' ? (
                <Leaders id={id} />
              ) : (
                heats.map((heat) => <HeatCard key={heat.number} heat={heat} />)
              )}
            </div>
          </>
        )}
      </Loaded>
    </main>
  )
}
