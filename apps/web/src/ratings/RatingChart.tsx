import type { RatingChange } from '@seatkeeper/api/ratings'
import { formatInstant } from '@seatkeeper/react/text'
import { t } from './text.ts'
import './ratings.css'

/** One step for each change, oldest first. It is laid out in percentages, so its text never scales. */
export function RatingChart({ changes }: { changes: RatingChange[] }) {
  const [oldest] = changes
  const newest = changes.at(-1)
  if (!oldest || !newest) return null

  const first = oldest.rating - oldest.delta
  const ratings = [first, ...changes.map(({ rating }) => rating)]
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)]
  const x = (index: number) => `${(100 * index) / changes.length}%`
  const y = (rating: number) => `${high === low ? 50 : (100 * (high - rating)) / (high - low)}%`

  return (
    <div className="rating-chart">
      <svg role="img" aria-label={t('chart', { first, last: newest.rating, low, high })}>
        {[...new Set([low, Math.round((low + high) / 2), high])].map((rating) => (
          <g key={rating} className="level">
            <line x2="100%" y1={y(rating)} y2={y(rating)} />
            <text x="-10" y={y(rating)}>
              {rating}
            </text>
          </g>
        ))}
        {changes.map(({ table, reason, rating, delta, at }, index) => (
          <g key={`${table} ${reason}`} className={`change ${reason}`}>
            <title>{`${formatInstant(at)}: ${rating}`}</title>
            <line x1={x(index)} y1={y(rating - delta)} x2={x(index + 1)} y2={y(rating)} />
            <circle cx={x(index + 1)} cy={y(rating)} r="3" />
          </g>
        ))}
      </svg>
      <small className="row spread soft">
        <span>{formatInstant(oldest.at)}</span>
        {changes.length > 1 && <span>{formatInstant(newest.at)}</span>}
      </small>
    </div>
  )
}
