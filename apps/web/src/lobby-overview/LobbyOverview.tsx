import { queueMode } from '@seatkeeper/api'
import { type LobbyOverview as Overview, lobbyOverview } from '@seatkeeper/api/people'
import { useApi } from '@seatkeeper/api/react'
import { useSnapshot } from '@seatkeeper/react'
import { Link } from 'wouter'
import { titleOfGame } from '../games/catalogue.ts'
import { LiveTables } from '../live-tables/LiveTables.tsx'
import { useTopic } from '../session/use-topic.ts'
import { PlannedStart } from '../tournaments/PlannedStart.tsx'
import { OnlineList } from './OnlineList.tsx'
import { OpenTables } from './OpenTables.tsx'
import { t } from './text.ts'
import './lobby-overview.css'

function Facts({ overview: { queues, nextTournament: next }, game }: { overview: Overview; game: string }) {
  const sizes = queueMode.options.map((mode) => {
    const count = queues.find((queue) => queue.game === game && queue.mode === mode)?.waiting ?? 0
    return t(`queue.${mode}`, { count })
  })
  return (
    <dl>
      <dt>{t('queues')}</dt>
      <dd>{sizes.join(' · ')}</dd>
      {next && (
        <>
          <dt>{t('tournament')}</dt>
          <dd>
            <Link href={`/tournaments/${next.id}`}>{next.name}</Link> · {titleOfGame(next.game)}
            <PlannedStart status="open" plannedAt={next.plannedAt} />
          </dd>
        </>
      )}
    </dl>
  )
}

/** Who is here, and what is going on. On a poor line it keeps what it has, and says so. */
export function LobbyOverview({ game }: { game: string }) {
  const waits = useSnapshot().line.quality === 'poor'
  const { data } = useApi(waits ? null : '/api/lobby', lobbyOverview, { keepPreviousData: true })
  useTopic(...(waits ? [] : (['lobby', 'tables'] as const)))
  return (
    <>
      {data && (
        <div className="panel lobby-overview">
          <Facts overview={data} game={game} />
          <OpenTables {...data.openTables} />
          <OnlineList {...data.online} />
        </div>
      )}
      {waits && <p className="soft">{t('paused')}</p>}
      <LiveTables key={game} game={game} waits={waits} />
    </>
  )
}
