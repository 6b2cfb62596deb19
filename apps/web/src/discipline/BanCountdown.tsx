import { refreshApi } from '@seatkeeper/api/react'
import type { Duration, Instant } from '@seatkeeper/protocol'
import { formatCountdown } from '@seatkeeper/react/text'
import { useEffect, useState } from 'react'
import { serverNow, type TimedStanding } from './standing.ts'
import { t } from './text.ts'
import './discipline.css'

const hour = 3_600_000

function formatWait(left: Duration): string {
  if (left < hour) return formatCountdown(left)
  return `${Math.floor(left / hour)}:${formatCountdown(left % hour).padStart(5, '0')}`
}

export function BanCountdown({ endsAt, standing }: { endsAt: Instant | null; standing: TimedStanding }) {
  const [now, setNow] = useState(() => serverNow(standing))
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow(standing)), 250)
    return () => clearInterval(timer)
  }, [standing])

  // Only the server says that a ban is over, so it is asked until it does.
  const due = endsAt !== null && now >= endsAt
  useEffect(() => {
    if (!due) return undefined
    refreshApi()
    const timer = setInterval(refreshApi, 3000)
    return () => clearInterval(timer)
  }, [due])

  return (
    <div className="ban">
      <p>
        {endsAt === null ? (
          t('banForGood')
        ) : (
          <>
            {t('banLeft')} <strong role="timer">{formatWait(Math.ceil((endsAt - now) / 1000) * 1000)}</strong>
          </>
        )}
      </p>
      <small className="soft">{t('privateOpen')}</small>
    </div>
  )
}
