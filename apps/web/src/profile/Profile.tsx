import { profile as profileAnswer } from '@seatkeeper/api/accounts'
import { useApi } from '@seatkeeper/api/react'
import { Link } from 'wouter'
import { useChosenGame } from '../games/catalogue.ts'
import { GameChoice } from '../games/GameChoice.tsx'
import { Page } from '../page/Page.tsx'
import { RatingChart } from '../ratings/RatingChart.tsx'
import { useMe } from '../session/me.ts'
import { Figures } from '../ui/Figures.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { Panel } from '../ui/Panel.tsx'
import { Matches } from './Matches.tsx'
import { Record } from './Record.tsx'
import { Statistics } from './Statistics.tsx'
import { t } from './text.ts'
import './profile.css'

const totals = ['rating', 'rank', 'finished', 'won', 'counting'] as const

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
            <Panel title={t('overTime')}>
              {profile.ratings.length > 0 ? (
                <RatingChart changes={profile.ratings} />
              ) : (
                <p className="soft">{t('noRatings')}</p>
              )}
            </Panel>
            <div className="history">
              <Panel title={t('matches')}>
                <Matches />
              </Panel>
              <Panel title={t('record')}>
                <Record profile={profile} />
              </Panel>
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
