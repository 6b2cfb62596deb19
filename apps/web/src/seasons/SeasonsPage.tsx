import { useApi } from '@seatkeeper/api/react'
import { type Season, seasonList, seasonStandings } from '@seatkeeper/api/seasons'
import { language } from '@seatkeeper/react/text'
import { Pager } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { useSearchParams } from 'wouter'
import { useChosenGame } from '../games/catalogue.ts'
import { GameChoice } from '../games/GameChoice.tsx'
import { Page } from '../page/Page.tsx'
import { Leaders } from '../ratings/Leaders.tsx'
import { Select } from '../ui/Field.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { t } from './text.ts'

/** They are the club's dates, so the reader's own zone must not shift them. */
const datesOf = ({ firstDay, lastDay }: Season) =>
  new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeZone: 'UTC' }).formatRange(
    new Date(firstDay),
    new Date(lastDay),
  )

function Standings({ season, game }: { season: string; game: string }) {
  const [page, setPage] = useState(1)
  return (
    <Loaded
      from={useApi(`/api/seasons/${season}?game=${game}&page=${page}`, seasonStandings, { keepPreviousData: true })}
    >
      {({ items, more }) => (
        <div className="panel stack">
          {items.length === 0 ? (
            <p>{t('empty')}</p>
          ) : (
            <Leaders
              headings={[t('rank'), t('player'), t('points'), t('wins')]}
              rows={items.map((row) => ({
                ...row,
                account: row.id,
                figures: [row.points, `${row.wins}/${row.played}`],
              }))}
            />
          )}
          <Pager page={page} more={more} onTurn={setPage} />
        </div>
      )}
    </Loaded>
  )
}

function Seasons({ seasons }: { seasons: Season[] }) {
  const [search, setSearch] = useSearchParams()
  const game = useChosenGame().id
  const latestBegun = seasons.find(({ state }) => state !== 'coming') ?? seasons.at(-1)
  const season = seasons.find(({ id }) => id === search.get('season')) ?? latestBegun
  if (!season) return <p className="soft">{t('none')}</p>
  return (
    <>
      <div className="row">
        <Select
          label={t('season')}
          value={season.id}
          options={seasons.map(({ id, name }) => ({ value: id, label: name }))}
          onChange={(id) => setSearch({ season: id })}
        />
      </div>
      <p className="row">
        <span className="badge">{t(`states.${season.state}`)}</span> {datesOf(season)}
      </p>
      <GameChoice />
      <Standings key={`${season.id} ${game}`} season={season.id} game={game} />
      <p className="soft">{t('rule')}</p>
    </>
  )
}

export const SeasonsPage = () => (
  <Page title={t('title')}>
    <Loaded from={useApi('/api/seasons', seasonList)}>{(seasons) => <Seasons seasons={seasons} />}</Loaded>
  </Page>
)
