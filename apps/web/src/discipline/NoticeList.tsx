import { standing as standingAnswer } from '@seatkeeper/api/discipline'
import { call, refreshApi } from '@seatkeeper/api/react'
import { type Instant, isRefusal } from '@seatkeeper/protocol'
import { formatInstant } from '@seatkeeper/react/text'
import { Button } from '@seatkeeper/react/ui'
import { TimelineLink } from '../demo/TimelineLink.tsx'
import { explain } from '../i18n/shared-text.ts'
import { toast } from '../ui/toast.ts'
import { AbandonAccount, headingOf } from './AbandonAccount.tsx'
import { AppealButton } from './AppealButton.tsx'
import { BanCountdown } from './BanCountdown.tsx'
import { BrowserAccount } from './BrowserAccount.tsx'
import { RaidNotice } from './RaidNotice.tsx'
import { SanctionAccount } from './SanctionAccount.tsx'
import { matchmakingBanEnd, type TimedStanding } from './standing.ts'
import { t } from './text.ts'
import './discipline.css'

function Dismiss({ id }: { id: string }) {
  async function dismiss(): Promise<void> {
    const answer = await call('POST', `/api/me/standing/${id}/dismiss`, standingAnswer)
    if (isRefusal(answer)) toast(explain(answer), 'bad')
    else refreshApi()
  }
  return (
    <Button small onClick={() => void dismiss()}>
      {t('dismiss')}
    </Button>
  )
}

export function NoticeList({ standing, raidEnd }: { standing: TimedStanding; raidEnd: Instant | undefined }) {
  const banEnd = matchmakingBanEnd(standing)
  return (
    <section className="stack standing" aria-label={t('notices')}>
      {banEnd !== undefined && <BanCountdown endsAt={banEnd} standing={standing} />}
      {standing.abandons.map((abandon) => (
        <article key={abandon.id} className={`entry ${headingOf(abandon)}`}>
          <h2>{t(`heading.${headingOf(abandon)}`)}</h2>
          <AbandonAccount abandon={abandon} now={standing.serverTime} />
          <div className="row">
            <AppealButton abandon={abandon} />
            {!abandon.inForce && abandon.kind !== 'harmless' && <Dismiss id={abandon.id} />}
            <TimelineLink abandon={abandon.id} />
          </div>
        </article>
      ))}
      {standing.sanctions.map((sanction) => (
        <article key={sanction.id} className={`entry ${sanction.inForce ? 'penalty' : 'warning'}`}>
          <h2>{t(`sanction.${sanction.kind}`)}</h2>
          <SanctionAccount sanction={sanction} />
          <div className="row">{!sanction.inForce && <Dismiss id={sanction.id} />}</div>
        </article>
      ))}
      {standing.browser.map((restriction) => (
        <article key={restriction.kind} className="entry penalty">
          <h2>{t(`browser.${restriction.kind}`)}</h2>
          <BrowserAccount restriction={restriction} />
        </article>
      ))}
      {raidEnd !== undefined && (
        <article className="entry warning">
          <h2>{t('raid.title')}</h2>
          <RaidNotice until={raidEnd} />
        </article>
      )}
      {standing.reports.map(({ id, name, at, reply }) => (
        <article key={id} className="entry">
          <h2>{t('report.title')}</h2>
          <p>{t('report.handled', { name, when: formatInstant(at) })}</p>
          {reply && <p className="appeal">{t('appeal.reply', { reply })}</p>}
          <div className="row">
            <Dismiss id={id} />
          </div>
        </article>
      ))}
    </section>
  )
}
