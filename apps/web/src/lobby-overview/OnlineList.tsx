import type { LobbyOverview, Person } from '@seatkeeper/api/people'
import { Button, IconButton, useStore } from '@seatkeeper/react/ui'
import { Suspense, useState } from 'react'
import { recentCompany } from '../session/recent-company.ts'
import { onDemand } from '../ui/on-demand.ts'
import { PlayerLink } from '../ui/PlayerLink.tsx'
import { t } from './text.ts'

const PeopleDialog = onDemand(async () => (await import('../people/PeopleDialog.tsx')).PeopleDialog)

const shownAtFirst = 8

export function OnlineList({ items, total }: LobbyOverview['online']) {
  const [isExpanded, setExpanded] = useState(false)
  const [chosen, setChosen] = useState<Person>()
  const company = useStore(recentCompany)
  const isKnown = ({ account }: Person) => Number(company.includes(account))
  // Turned round, so that a newcomer is added at the end, and moves no name from under a finger.
  const sorted = items.toReversed().sort((a, b) => isKnown(b) - isKnown(a))
  const shown = isExpanded ? sorted : sorted.slice(0, shownAtFirst)
  const more = t('morePeople', { count: total - shown.length })
  return (
    <section aria-label={t('online')}>
      <h2>
        {t('online')} {total > 0 && <span className="badge">{total}</span>}
      </h2>
      <div className="online">
        {total === 0 && <p className="soft">{t('nobody')}</p>}
        {shown.map((person) => (
          <span key={person.account} className="person">
            <PlayerLink {...person} />
            <IconButton
              icon="more"
              label={t('optionsFor', { name: person.name })}
              aria-haspopup="dialog"
              onClick={() => setChosen(person)}
            />
          </span>
        ))}
        {shown.length < items.length ? (
          <Button tone="quiet" small onClick={() => setExpanded(true)}>
            {more}
          </Button>
        ) : (
          total > shown.length && <span className="soft">{more}</span>
        )}
      </div>
      <Suspense>{chosen && <PeopleDialog people={[chosen]} onClose={() => setChosen(undefined)} />}</Suspense>
    </section>
  )
}
