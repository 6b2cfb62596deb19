import type { Duration, Instant } from '@seatkeeper/protocol'
import { isUntimed, type Seat, type SeatIndex, tableTime } from '@seatkeeper/table'
import type { View } from '../connection/client.ts'
import { formatCountdown } from '../i18n/format.ts'
import { Icon } from '../ui/Icon.tsx'
import { useNow } from '../ui/use-now.ts'
import { Avatar } from './Avatar.tsx'
import { isDisconnected, statusOf, useSeatName } from './seats.ts'
import { useSceneText } from './text.ts'
import './seat-plate.css'

interface Props {
  view: View
  seat: SeatIndex
  occupant: Seat
  latency: Duration | null | undefined
  now: (() => Instant) | undefined
}

const urgent = 5000
const slow = 300

/** So that the ring moves with the digits, and a waiting table is painted once a second. */
const wholeSeconds = (duration: Duration) => Math.floor(duration / 1000) * 1000

export function SeatPlate({ view, seat, occupant, latency, now }: Props) {
  const t = useSceneText()
  const { board, game } = view
  const decision = board.decisions[seat]
  const ticking = now !== undefined && (Boolean(decision) || isDisconnected(occupant))
  const time = tableTime(board.clock, useNow(now ?? (() => board.at), ticking))
  const name = useSeatName(view)(seat)
  const status = statusOf(occupant, view, time)
  const limit = board.rules.limits.decision
  const vacated = status === 'left' || status === 'removed'
  const timed = decision && now && status !== 'bot' && !vacated && !isUntimed(board)
  const left = timed ? wholeSeconds(Math.min(limit, Math.max(0, decision.since + limit - time))) : undefined
  // Between hands the totals already hold the hand's points.
  const points = game?.phase === 'playing' ? (game.points[seat] ?? 0) : 0
  const gone = status === 'disconnected' || status === 'standIn' || vacated

  return (
    <div className={`plate ${decision ? 'to-play' : ''} ${gone ? 'gone' : ''}`} role="group" aria-label={name}>
      <div
        className={`portrait ${left !== undefined && left < urgent ? 'urgent' : ''}`}
        style={{ '--left': decision ? (left ?? limit) / limit : 0 }}
      >
        <Avatar occupant={occupant} seat={seat} />
        {gone && <Icon name="offline" />}
        {decision && <span className="visually-hidden">{t('theirTurn')}</span>}
        {left !== undefined && (
          <span className="seconds" title={t('secondsLeft')}>
            {left < 60_000 ? left / 1000 : formatCountdown(left)}
          </span>
        )}
      </div>
      <div className="who">
        <bdi>{name}</bdi>
        <small className={status && status !== 'bot' ? 'away' : (latency ?? 0) > slow ? 'slow' : ''}>
          {status ? t(`status.${status}`) : typeof latency === 'number' && t('latency', { latency })}
        </small>
      </div>
      <div className="points">
        <b title={t('inMatch')}>
          <span className="visually-hidden">{t('inMatch')} </span>
          {game?.totals[seat] ?? 0}
        </b>
        <span key={points} className={`taken ${points === 0 ? 'none' : ''}`} title={t('inHand')}>
          <span className="visually-hidden">{t('inHand')} </span>
          {points < 0 ? points : `+${points}`}
        </span>
      </div>
    </div>
  )
}
