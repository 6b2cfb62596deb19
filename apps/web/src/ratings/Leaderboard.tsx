import { type Leader, leaderboard } from '@seatkeeper/protocol/ratings'
import { useState } from 'react'
import { useApi } from '../api/use-api.ts'
import { Page } from '../app/Page.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Pager } from '../ui/Pager.tsx'
import { useRatingsText } from './text.ts'
import './ratings.css'

function Leaders({ leaders, you }: { leaders: Leader[]; you: string | undefined }) {
  const t = useRatingsText()
  if (leaders.length === 0) return <p>{t('empty')}</p>
  return (
    <table className="sheet leaders">
      <thead>
        <tr>
          {(['rank', 'player', 'rating', 'matches'] as const).map((column) => (
            <th key={column} scope="col">
              {t(column)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {leaders.map(({ account, rank, name, rating, matches }) => (
          <tr key={account} className={account === you ? 'own' : undefined}>
            <td>{rank}</td>
            <th scope="row">
              <bdi>{name}</bdi> {account === you && <span className="badge">{t('you')}</span>}
            </th>
            <td>{rating}</td>
            <td>{matches}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

export function Leaderboard() {
  const t = useRatingsText()
  const [page, setPage] = useState(1)
  const board = useApi(`/api/leaderboard?page=${page}`, leaderboard, { keepPreviousData: true })
  return (
    <Page title={t('title')}>
      <Loaded from={board}>
        {({ items, more, you }) => (
          <>
            <p className="soft">{you ? t('yours', you) : t('unlisted')}</p>
            <div className="panel stack">
              <Leaders leaders={items} you={you?.account} />
              <Pager page={page} more={more} onTurn={setPage} />
            </div>
          </>
        )}
      </Loaded>
    </Page>
  )
}
