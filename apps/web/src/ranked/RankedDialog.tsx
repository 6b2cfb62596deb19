import { type ModeLimits, modeLimits } from '@seatkeeper/protocol/discipline'
import { Link } from 'wouter'
import { useMe } from '../account/me.ts'
import { useApi } from '../api/use-api.ts'
import { BanCountdown } from '../discipline/BanCountdown.tsx'
import { matchmakingBanEnd, useStanding } from '../discipline/standing.ts'
import { formatDuration } from '../i18n/format.ts'
import { useLanguage } from '../i18n/language.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { Figures } from '../ui/Figures.tsx'
import { Loaded } from '../ui/Loaded.tsx'
import { useRankedText } from './text.ts'

function Limits({ modes: { ranked }, penalties }: ModeLimits) {
  const t = useRankedText()
  const language = useLanguage()
  const length = (duration: number) => formatDuration(duration, language)
  const limits = ['decision', 'disconnection', 'total'] as const
  const raised = penalties.levels.filter(({ multiplier }) => multiplier > 1)
  return (
    <>
      <Figures items={limits.map((limit) => [t(limit), length(ranked[limit])])} />
      <p>{t('rule')}</p>
      <ul className="bullets">
        <li>{t(ranked.ban > 0 ? 'cost' : 'costNoBan', { deduction: ranked.deduction, ban: length(ranked.ban) })}</li>
        {raised.map(({ from, multiplier }) => (
          <li key={from}>{t('repeat', { count: from, multiplier, window: length(penalties.window) })}</li>
        ))}
        <li>{t('fair')}</li>
      </ul>
    </>
  )
}

function QueueButton({ onQueue }: { onQueue: () => void }) {
  const t = useRankedText()
  const { data: standing } = useStanding()
  const banEnd = standing && matchmakingBanEnd(standing)
  return (
    <>
      {standing && banEnd !== undefined && <BanCountdown endsAt={banEnd} standing={standing} />}
      <Button tone="primary" disabled={banEnd !== undefined} onClick={onQueue}>
        {t('queue')}
      </Button>
    </>
  )
}

/** The mode's limits, which a player sees before every queueing. */
export function RankedDialog({ onQueue, onClose }: { onQueue: () => void; onClose: () => void }) {
  const t = useRankedText()
  const { registered, rating } = useMe()
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p className="soft">{registered ? t('intro', { rating }) : t('guestIntro')}</p>
      <Loaded from={useApi('/api/limits', modeLimits)}>
        {(limits) => (
          <>
            <Limits {...limits} />
            {registered ? (
              <QueueButton onQueue={onQueue} />
            ) : (
              <Link href="/register" className="button primary">
                {t('register')}
              </Link>
            )}
          </>
        )}
      </Loaded>
    </Dialog>
  )
}
