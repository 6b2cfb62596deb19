import { profile as profileAnswer } from '@seatkeeper/protocol/accounts'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useMe } from '../account/me.ts'
import { useApi } from '../api/use-api.ts'
import { Page } from '../app/Page.tsx'
import { RatingChart } from '../ratings/RatingChart.tsx'
import { Figures } from '../ui/Figures.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Matches } from './Matches.tsx'
import { Record } from './Record.tsx'
import { useProfileText } from './text.ts'
import './profile.css'

const totals = ['rating', 'rank', 'finished', 'won', 'counting'] as const

function Part({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  )
}

export function Profile() {
  const t = useProfileText()
  return (
    <Page title={useMe().name}>
      <Loaded from={useApi('/api/me/profile', profileAnswer)}>
        {(profile) => (
          <>
            <Figures items={totals.map((total) => [t(total), profile[total] ?? '–'])} />
            <Part title={t('overTime')}>
              {profile.ratings.length > 0 ? (
                <RatingChart changes={profile.ratings} />
              ) : (
                <p className="soft">{t('noRatings')}</p>
              )}
            </Part>
            <div className="history">
              <Part title={t('matches')}>
                <Matches />
              </Part>
              <Part title={t('record')}>
                <Record profile={profile} />
              </Part>
            </div>
          </>
        )}
      </Loaded>
      <p>
        <Link href="/account">{t('account')}</Link>
      </p>
    </Page>
  )
}
