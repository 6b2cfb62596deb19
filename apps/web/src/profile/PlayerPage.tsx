import { publicProfile } from '@seatkeeper/api/accounts'
import { liveTablePage } from '@seatkeeper/api/onlookers'
import { useApi } from '@seatkeeper/api/react'
import { useParams } from 'wouter'
import { titleOfGame } from '../games/catalogue.ts'
import { GameChoice } from '../games/GameChoice.tsx'
import { TableList } from '../live-tables/LiveTables.tsx'
import { Page } from '../page/Page.tsx'
import { BlockHint, PersonActions } from '../people/PersonActions.tsx'
import { useMe } from '../session/me.ts'
import { useTopic } from '../session/use-topic.ts'
import { Figures } from '../ui/Figures.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Panel.tsx'
import { Statistics } from './Statistics.tsx'
import { t } from './text.ts'

/** What anyone in the club may know of a player. */
export function PlayerPage() {
  const id = encodeURIComponent(useParams().id ?? '')
  const player = useApi(`/api/players/${id}`, publicProfile)
  const tables = useApi(`/api/tables?player=${id}`, liveTablePage)
  const me = useMe()
  useTopic('tables')
  return (
    <Page title={player.data?.name}>
      <Loaded from={player}>
        {({ ratings }) => (
          <>
            <Figures
              items={Object.entries(ratings).map(([game, rating]) => [`${t('rating')} · ${titleOfGame(game)}`, rating])}
            />
            <Panel title={t('playingNow')}>
              <Loaded from={tables}>
                {({ items }) =>
                  items.length > 0 ? <TableList tables={items} /> : <p className="soft">{t('notPlaying')}</p>
                }
              </Loaded>
            </Panel>
            {player.data && player.data.id !== me.id && (
              <div className="panel stack">
                <PersonActions person={{ account: player.data.id, name: player.data.name }} />
                <BlockHint />
              </div>
            )}
            <GameChoice />
            <Statistics account={id} />
          </>
        )}
      </Loaded>
    </Page>
  )
}
