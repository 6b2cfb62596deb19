import { blockList } from '@seatkeeper/api/people'
import { useApi } from '@seatkeeper/api/react'
import { Loaded } from '../ui/Loaded.tsx'
import { PlayerLink } from '../ui/PlayerLink.tsx'
import { BlockButton } from './BlockButton.tsx'
import { t } from './text.ts'
import './people.css'

export function BlockList() {
  return (
    <section className="panel stack whole" aria-label={t('blocks')}>
      <h2>{t('blocks')}</h2>
      <Loaded from={useApi('/api/me/blocks', blockList, { dedupingInterval: 0 })}>
        {({ items, limit }) => (
          <>
            <p className="soft">
              {t('blockHint')} {t('blockCount', { blocked: items.length, limit })}
            </p>
            {items.map((person) => (
              <div key={person.account} className="person-row" role="group" aria-label={person.name}>
                <PlayerLink {...person} />
                <BlockButton person={person} blocked />
              </div>
            ))}
          </>
        )}
      </Loaded>
    </section>
  )
}
