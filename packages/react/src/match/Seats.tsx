import { LineSign } from '../connection/LineSign.tsx'
import { formatCountdown } from '../text/format.ts'
import { useClocks, useSeats } from './hooks.ts'
import { t } from './text.ts'
import './seats.css'

/** Each seat's name, presence, clock and score. */
export function Seats() {
  const clocks = useClocks()
  return (
    <ul className="seat-list" aria-label={t('seats')}>
      {useSeats().map(({ seat, name, isYou, isTurn, status, score }) => {
        const left = clocks[seat]?.decision
        return (
          <li key={seat} aria-current={isTurn || undefined}>
            <b>
              <bdi>{name}</bdi>
            </b>
            <span className="seat-score" title={t('score')}>
              {score}
            </span>
            <small className="soft">
              {isYou && <LineSign />}
              {status ? t(`status.${status}`) : isYou && t('you')}
            </small>
            <small className="seat-clock" title={t('timeToMove')}>
              {left !== undefined && formatCountdown(left)}
            </small>
          </li>
        )
      })}
    </ul>
  )
}
