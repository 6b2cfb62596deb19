import type { DailyDeal } from '@seatkeeper/api/daily'
import { useSnapshot } from '@seatkeeper/react'
import { Button } from '@seatkeeper/react/ui'
import { Link } from 'wouter'
import { t as shared } from '../i18n/shared-text.ts'
import { useRequest } from '../session/use-request.ts'
import { t } from './text.ts'

export function OwnAttempt({ game, deal: { you, day, today, finishers } }: { game: string; deal: DailyDeal }) {
  const { send, pending } = useRequest()
  const isSeated = useSnapshot().place.kind === 'seat'
  if (you.state === 'left') return <p>{t('left')}</p>
  if (you.state === 'finished') {
    return (
      <p role="status">
        <b>{t('finished', { place: you.place, score: you.score, finishers })}</b>{' '}
        <Link href={`/replays/${you.table}`}>{shared('replay')}</Link>
      </p>
    )
  }
  if (you.state === 'playing') {
    return (
      <>
        <p>{t('playing')}</p>
        <Link href="/" className="button primary">
          {t('resume')}
        </Link>
      </>
    )
  }
  if (day !== today) return <p>{t('missed')}</p>
  if (isSeated) return <p>{shared('refusal.already_seated')}</p>
  return (
    <Button tone="primary" aria-disabled={pending} onClick={() => send({ type: 'play_daily', game })}>
      {t('play')}
    </Button>
  )
}
