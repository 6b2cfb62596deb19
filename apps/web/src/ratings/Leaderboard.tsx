import { type Leader, leaderboard } from '@seatkeeper/api/ratings'
import { useApi } from '@seatkeeper/api/react'
import { Pager } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { useChosenGame } from '../games/catalogue.ts'
import { GameChoice } from '../games/GameChoice.tsx'
import { Page } from '../page/Page.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { PlayerCell } from './PlayerCell.tsx'
import { t } from './text.ts'
import './ratings.css'

function Leaders({ leaders, you }: { leaders: Leader[]; you: string | undefined }) {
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
            <PlayerCell account={account} name={name} isYou={account === you} />
            <td>{rating}</td>
            <td>{matches}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function Pages({ game }: { game: string }) {
  const [page, setPage] = useState(1)
  const board = useApi(`/api/leaderboard?game=${game}&page=${page}`, leaderboard, { keepPreviousData: true })
  return (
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
  )
}

export function Leaderboard() {
  const { id } = useChosenGame()
  return (
    <Page title={t('title')}>
      <GameChoice />
      <Pages key={id} game={id} />
    </Page>
  )
}
