import { Button, Dialog } from '@seatkeeper/react/ui'
import { Link } from 'wouter'
import { BanCountdown } from '../discipline/BanCountdown.tsx'
import { RaidNotice } from '../discipline/RaidNotice.tsx'
import { matchmakingBanEnd, useStanding } from '../discipline/standing.ts'
import { useRaidEnd } from '../discipline/use-raid-end.ts'
import { useChosenGame } from '../games/catalogue.ts'
import { useMe } from '../session/me.ts'
import { ModeLimits } from './ModeLimits.tsx'
import { t } from './text.ts'

function QueueButton({ onQueue }: { onQueue: () => void }) {
  const { data: standing } = useStanding()
  const banEnd = standing && matchmakingBanEnd(standing)
  const raidEnd = useRaidEnd()
  const matchesLeft = standing?.matchesBeforeRanked ?? 0
  return (
    <>
      {standing && banEnd !== undefined && <BanCountdown endsAt={banEnd} standing={standing} />}
      {raidEnd !== undefined && <RaidNotice until={raidEnd} />}
      {matchesLeft > 0 && <p className="ban">{t('matchesLeft', { count: matchesLeft })}</p>}
      <Button
        tone="primary"
        disabled={banEnd !== undefined || raidEnd !== undefined || matchesLeft > 0}
        onClick={onQueue}
      >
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
