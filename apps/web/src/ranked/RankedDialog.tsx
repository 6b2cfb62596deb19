import { Link } from 'wouter'
import { useMe } from '../account/me.ts'
import { BanCountdown } from '../discipline/BanCountdown.tsx'
import { matchmakingBanEnd, useStanding } from '../discipline/standing.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { ModeLimits } from './ModeLimits.tsx'
import { useRankedText } from './text.ts'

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
