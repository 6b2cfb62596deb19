import { type Duration, type Instant, slowRoundTrip } from '@seatkeeper/protocol'
import { isDisconnected, statusOf } from '@seatkeeper/react'
import { type MatchView, seatName } from '@seatkeeper/react/games'
import { formatCountdown } from '@seatkeeper/react/text'
import { Icon, useNow } from '@seatkeeper/react/ui'
import { isUntimed, type Seat, type SeatIndex, tableTime } from '@seatkeeper/table'
import type { ReactNode } from 'react'
import { rulesAt } from '../games/catalogue.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { Avatar } from './Avatar.tsx'
import { t } from './text.ts'
import './seat-plate.css'

interface Props {
  view: MatchView
  seat: SeatIndex
  occupant: Seat
  latency: Duration | null | undefined
  lineSign: ReactNode
  mark: ReactNode
  now: (() => Instant) | undefined
}

const urgent = 5000

/** So that the ring moves with the digits, and a waiting table is painted once a second. */
const wholeSeconds = (duration: Duration) => Math.floor(duration / 1000) * 1000

export function SeatPlate({ view, seat, occupant, latency, lineSign, mark, now }: Props) {
  const { board, game } = view
  const decision = board.decisions[seat]
  const ticking = now !== undefined && (Boolean(decision) || isDisconnected(occupant))
  const time = tableTime(board.clock, useNow(now ?? (() => board.at), ticking))
  const name = seatName(view, seat)
  const status = statusOf(occupant, view, time)
  const limit = board.rules.limits.decision
  const vacated = status === 'left' || status === 'removed'
  const timed = decision && now && status !== 'bot' && !vacated && !isUntimed(board)
  const left = timed ? wholeSeconds(Math.min(limit, Math.max(0, decision.since + limit - time))) : undefined
  const rules = rulesAt(view)
  const points = useGameUi(rules).pointsInHand?.(game, seat)
  const gone = status === 'disconnected' || status === 'standIn' || vacated

  return (
    <div className={`plate ${decision ? 'to-play' : ''} ${gone ? 'gone' : ''}`} role="group" aria-label={name}>
      <div
        className={`portrait ${left !== undefined && left < urgent ? 'urgent' : ''}`}
        style={{ '--left': decision ? (left ?? limit) / limit : 0 }}
      >
        <Avatar occupant={occupant} seat={seat} />
        {gone && <Icon name="offline" />}
        {mark}
        {decision && <span className="visually-hidden">{t('theirTurn')}</span>}
        {left !== undefined && (
          <span className="seconds" title={t('secondsLeft')}>
            {left < 60_000 ? left / 1000 : formatCountdown(left)}
          </span>
        )}
      </div>
      <div className="who">
        <bdi>{name}</bdi>
        <small className={status && status !== 'bot' ? 'away' : (latency ?? 0) >= slowRoundTrip ? 'slow' : ''}>
          {lineSign}
          {status ? t(`status.${status}`) : typeof latency === 'number' && t('latency', { latency })}
        </small>
      </div>
      <div className="points">
        <b title={t('inMatch')}>
          <span className="visually-hidden">{t('inMatch')} </span>
          {rules.scores(game)[seat]}
        </b>
        {points !== undefined && (
          <span key={points} className={`taken ${points === 0 ? 'none' : ''}`} title={t('inHand')}>
            <span className="visually-hidden">{t('inHand')} </span>
            {points < 0 ? points : `+${points}`}
          </span>
        )}
      </div>
    </div>
  )
}
