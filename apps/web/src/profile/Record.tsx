import { abandonPage, type Profile } from '@seatkeeper/api/accounts'
import { useApi } from '@seatkeeper/api/react'
import { Pager } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { AbandonAccount, headingOf } from '../discipline/AbandonAccount.tsx'
import { AppealButton } from '../discipline/AppealButton.tsx'
import { SanctionAccount } from '../discipline/SanctionAccount.tsx'
import { t as discipline } from '../discipline/text.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { t } from './text.ts'

export function Record({ profile: { serverTime, sanctions } }: { profile: Profile }) {
  const [page, setPage] = useState(1)
  return (
    <>
      <Loaded from={useApi(`/api/me/abandons?page=${page}`, abandonPage, { keepPreviousData: true })}>
        {({ items, more }) => (
          <>
            {items.length === 0 && <p className="soft">{t('cleanRecord')}</p>}
            {items.map((abandon) => (
              <article key={abandon.id} className={`entry ${headingOf(abandon)}`}>
                <h3>{discipline(`heading.${headingOf(abandon)}`)}</h3>
                <AbandonAccount abandon={abandon} now={serverTime} />
                <div className="row">
                  <AppealButton abandon={abandon} />
                </div>
              </article>
            ))}
            <Pager page={page} more={more} onTurn={setPage} />
          </>
        )}
      </Loaded>
      {sanctions.map((sanction) => (
        <article key={sanction.id} className="entry warning">
          <h3>{discipline(`sanction.${sanction.kind}`)}</h3>
          <SanctionAccount sanction={sanction} />
        </article>
      ))}
    </>
  )
}
