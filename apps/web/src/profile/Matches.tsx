import { type MatchRecord, matchPage } from '@seatkeeper/api/accounts'
import { useApi } from '@seatkeeper/api/react'
import { formatInstant, formatList } from '@seatkeeper/react/text'
import { Pager } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { Link } from 'wouter'
import { ReviewLink } from '../coach/ReviewLink.tsx'
import { matchName } from '../discipline/AbandonAccount.tsx'
import { gameWithId, titleOfGame } from '../games/catalogue.ts'
import { t as shared } from '../i18n/shared-text.ts'
import { PracticeMark } from '../practice/PracticeMark.tsx'
import { Delta } from '../ratings/Delta.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { t } from './text.ts'

function Match({ table, game, mode, at, outcome, practice, place, score, others, ratingDelta }: MatchRecord) {
  const placed = outcome === 'finished' && place !== null
  const rules = gameWithId(game)
  return (
    <tr>
      <td>
        {titleOfGame(game)} · {shared(`mode.${mode}`)} <span className="soft">{matchName(table)}</span>{' '}
        {practice && <PracticeMark />}
        <small>{formatInstant(at)}</small>
        <small>{others.length > 0 ? t('with', { names: formatList(others) }) : t('withBots')}</small>
      </td>
      <td>
        {placed ? t('place', { place }) : t(`outcome.${outcome}`)}
        {placed && <small>{t('points', { count: score })}</small>}
        {outcome !== 'playing' && (
          <small>
            <Link href={`/replays/${table}`}>{shared('replay')}</Link>
          </small>
        )}
        {placed && rules && (
          <small>
            <ReviewLink game={rules} table={table} />
          </small>
        )}
      </td>
      <td>{ratingDelta === null ? '–' : <Delta delta={ratingDelta} />}</td>
    </tr>
  )
}

export function Matches() {
  const [page, setPage] = useState(1)
  return (
    <Loaded from={useApi(`/api/me/matches?page=${page}`, matchPage, { keepPreviousData: true })}>
      {({ items, more }) =>
        items.length === 0 ? (
          <p className="soft">{t('noMatches')}</p>
        ) : (
          <>
            <table className="sheet matches">
              <thead>
                <tr>
                  <th scope="col">{t('match')}</th>
                  <th scope="col">{t('result')}</th>
                  <th scope="col">{t('rating')}</th>
                </tr>
              </thead>
              <tbody>
                {items.map((match) => (
                  <Match key={match.table} {...match} />
                ))}
              </tbody>
            </table>
            <Pager page={page} more={more} onTurn={setPage} />
          </>
        )
      }
    </Loaded>
  )
}
