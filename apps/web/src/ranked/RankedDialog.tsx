import { Button, Dialog } from '@seatkeeper/react/ui'
import { Link } from 'wouter'
import { BanCountdown } from '../discipline/BanCountdown.tsx'
import { matchmakingBanEnd, useStanding } from '../discipline/standing.ts'
import { useChosenGame } from '../games/catalogue.ts'
import { useMe } from '../session/me.ts'
import { ModeLimits } from './ModeLimits.tsx'
import { t } from './text.ts'

function QueueButton({ onQueue }: { onQueue: () => void }) {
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
  const { registered, ratings } = useMe()
  const rating = ratings[useChosenGame().id]
  return (
    <Dialog title={t('title')} onClose={onClose}>
      <p className="soft">{registered ? t('intro', { rating }) : t('guestIntro')}</p>
      <ModeLimits mode="ranked" />
      {registered ? (
        <QueueButton onQueue={onQueue} />
      ) : (
        <Link href="/register" className="button primary">
          {t('register')}
        </Link>
      )}
    </Dialog>
  )
}
