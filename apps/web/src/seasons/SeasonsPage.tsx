import { useApi } from '@seatkeeper/api/react'
import { type Season, seasonList, seasonStandings } from '@seatkeeper/api/seasons'
import { language } from '@seatkeeper/react/text'
import { Pager } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { useSearchParams } from 'wouter'
import { useChosenGame } from '../games/catalogue.ts'
import { GameChoice } from '../games/GameChoice.tsx'
import { Page } from '../page/Page.tsx'
import { PlayerCell } from '../ratings/PlayerCell.tsx'
import { useMe } from '../session/me.ts'
import { Select } from '../ui/Field.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { t } from './text.ts'
import '../ratings/ratings.css'

/** They are the club's dates, so the reader's own zone must not shift them. */
const datesOf = ({ firstDay, lastDay }: Season) =>
  new Intl.DateTimeFormat(language(), { dateStyle: 'medium', timeZone: 'UTC' }).formatRange(
    new Date(firstDay),
    new Date(lastDay),
  )

function Standings({ season, game }: { season: string; game: string }) {
  const me = useMe()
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
            <table className="sheet leaders">
              <thead>
                <tr>
                  {(['rank', 'player', 'points', 'wins'] as const).map((column) => (
                    <th key={column} scope="col">
                      {t(column)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {items.map(({ id, rank, name, points, wins, played }) => (
                  <tr key={id} className={id === me.id ? 'own' : undefined}>
                    <td>{rank}</td>
                    <PlayerCell account={id} name={name} isYou={id === me.id} />
                    <td>{points}</td>
                    <td>{`${wins}/${played}`}</td>
                  </tr>
                ))}
              </tbody>
            </table>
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
