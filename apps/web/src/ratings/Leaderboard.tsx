import { leaderboard } from '@seatkeeper/api/ratings'
import { useApi } from '@seatkeeper/api/react'
import { Pager } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { useChosenGame } from '../games/catalogue.ts'
import { GameChoice } from '../games/GameChoice.tsx'
import { Page } from '../page/Page.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Leaders } from './Leaders.tsx'
import { t } from './text.ts'

function Pages({ game }: { game: string }) {
  const [page, setPage] = useState(1)
  const board = useApi(`/api/leaderboard?game=${game}&page=${page}`, leaderboard, { keepPreviousData: true })
  return (
    <Loaded from={board}>
      {({ items, more, you }) => (
        <>
          <p className="soft">{you ? t('yours', you) : t('unlisted')}</p>
          <div className="panel stack">
            {items.length === 0 ? (
              <p>{t('empty')}</p>
            ) : (
              <Leaders
                headings={[t('rank'), t('player'), t('rating'), t('matches')]}
                rows={items.map((row) => ({ ...row, figures: [row.rating, row.matches] }))}
              />
            )}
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
