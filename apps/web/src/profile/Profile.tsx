import { profile as profileAnswer } from '@seatkeeper/api/accounts'
import { useApi } from '@seatkeeper/api/react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { useChosenGame } from '../games/catalogue.ts'
import { GameChoice } from '../games/GameChoice.tsx'
import { Page } from '../page/Page.tsx'
import { RatingChart } from '../ratings/RatingChart.tsx'
import { useMe } from '../session/me.ts'
import { Figures } from '../ui/Figures.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Matches } from './Matches.tsx'
import { Record } from './Record.tsx'
import { Statistics } from './Statistics.tsx'
import { t } from './text.ts'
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
  const me = useMe()
  return (
    <Page title={me.name}>
      <GameChoice />
      <Loaded from={useApi(`/api/me/profile?game=${useChosenGame().id}`, profileAnswer)}>
        {(profile) => (
          <>
            <Figures items={totals.map((total) => [t(total), profile[total] ?? '–'])} />
            <Statistics account={me.id} />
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
      <p className="row">
        <Link href="/account">{t('account')}</Link>
        <Link href={`/players/${me.id}`}>{t('publicPage')}</Link>
      </p>
    </Page>
  )
}
