import { Group, Text } from '@mantine/core'
import { seasonsApi } from '@seatkeeper/api/admin'
import { Pager } from '@seatkeeper/react/ui'
import { useRead } from '../api/endpoints.ts'
import { gameTitles, offeredGames } from '../games/catalogue.ts'
import { calendarDate } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { useId, useSearch } from '../ui/address.ts'
import { CsvButton } from '../ui/CsvButton.tsx'
import { PlayerLink } from '../ui/cells.tsx'
import { ChoiceFilter } from '../ui/filters.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Page, Panel } from '../ui/Page.tsx'
import { Ranking } from '../ui/Ranking.tsx'
import { StateTag } from './Seasons.tsx'
import { t } from './text.ts'

export function SeasonPage() {
  const id = useId()
  const [{ game = offeredGames[0]?.id, page = '1' }, change] = useSearch()
  return (
    <Loaded query={useRead(seasonsApi.read, { id, game, page }, { keep: true })}>
      {({ season, items, more }) => (
        <Page
          title={season.name}
          tags={
            <>
              <StateTag state={season.state} />
              <Text c="dimmed">{`${calendarDate(season.firstDay)} – ${calendarDate(season.lastDay)}`}</Text>
            </>
          }
        >
          <Group justify="space-between" align="end">
            <ChoiceFilter name="game" label={words('game')} labels={gameTitles} usual={game} />
            <CsvButton endpoint={seasonsApi.export} query={{ id, game }} />
          </Group>
          <Panel title={t('standings')}>
            {items.length === 0 ? (
              <Text c="dimmed">{t('empty')}</Text>
            ) : (
              <Ranking
                rows={items}
                columns={[
                  { title: t('rank'), cell: (row) => row.rank },
                  { title: words('player'), cell: (row) => <PlayerLink player={row} /> },
                  { title: t('points'), cell: (row) => row.points },
                  { title: t('played'), cell: (row) => row.played },
                  { title: t('wins'), cell: (row) => row.wins },
                ]}
              />
            )}
          </Panel>
          <Pager page={Number(page)} more={more} onTurn={(next) => change({ page: String(next) })} />
        </Page>
      )}
    </Loaded>
  )
}
