import { useState } from 'react'
import { Link } from 'wouter'
import { Page } from '../app/Page.tsx'
import { useWatch } from '../connection/use-watch.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { Pager } from '../ui/Pager.tsx'
import { PlannedStart } from './PlannedStart.tsx'
import { useTournamentText } from './text.ts'
import { useTournaments } from './use-tournaments.ts'
import './tournaments.css'

export function Tournaments() {
  const t = useTournamentText()
  const [page, setPage] = useState(1)
  useWatch('tournaments')
  return (
    <Page title={t('title')}>
      <Loaded from={useTournaments(page)}>
        {({ items, more }) => (
          <>
            {items.length === 0 && <p className="soft">{t('none')}</p>}
            {items.map(({ id, name, status, entered, entrantCount, winner, plannedAt }) => (
              <section key={id} className="panel row spread tournament">
                <h2>
                  <Link href={`/tournaments/${id}`}>{name}</Link>
                </h2>
                <p className="row">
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
