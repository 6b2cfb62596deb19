import { Pager } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { Link } from 'wouter'
import { titleOfGame } from '../games/catalogue.ts'
import { Page } from '../page/Page.tsx'
import { useTopic } from '../session/use-topic.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { PlannedStart } from './PlannedStart.tsx'
import { t } from './text.ts'
import { useTournaments } from './use-tournaments.ts'
import './tournaments.css'

export function Tournaments() {
  const [page, setPage] = useState(1)
  useTopic('tournaments')
  return (
    <Page title={t('title')}>
      <Loaded from={useTournaments(page)}>
        {({ items, more }) => (
          <>
            {items.length === 0 && <p className="soft">{t('none')}</p>}
            {items.map(({ id, name, game, status, entered, entrantCount, winner, plannedAt }) => (
              <section key={id} className="panel row spread tournament">
                <h2>
                  <Link href={`/tournaments/${id}`}>{name}</Link>
                </h2>
                <p className="row">
                  <span>{titleOfGame(game)}</span>
                  <span className="soft">
                    {winner ? t('winner', winner) : t('entrantCount', { count: entrantCount })}
                  </span>
                  <PlannedStart status={status} plannedAt={plannedAt} />
                  {entered && <span className="badge advanced">{t('entered')}</span>}
                  <span className="badge">{t(`status.${status}`)}</span>
                </p>
              </section>
            ))}
            <Pager page={page} more={more} onTurn={setPage} />
          </>
        )}
      </Loaded>
    </Page>
  )
}
