import type { Figure } from '@seatkeeper/table'
import { formatFigure } from './figures.ts'
import { t } from './text.ts'
import '../ratings/ratings.css'

/** Oldest first, and laid out as the rating's chart is. */
export function TrendChart({ figure, label, values }: { figure: Figure; label: string; values: number[] }) {
  if (values.length < 2) return <p className="soft">{t('noTrend')}</p>
  const [low, high] = [Math.min(...values), Math.max(...values)]
  const x = (index: number) => `${(100 * index) / (values.length - 1)}%`
  const y = (value: number) => `${high === low ? 50 : (100 * (high - value)) / (high - low)}%`
  const [first, last] = [values[0], values.at(-1)].map((value) => formatFigure(figure, value))
  return (
    <div className="rating-chart">
      <svg role="img" aria-label={t('trendOf', { figure: label, count: values.length, first, last })}>
        {[...new Set([low, high])].map((level) => (
          <g key={level} className="level">
            <line x2="100%" y1={y(level)} y2={y(level)} />
            <text x="-10" y={y(level)}>
              {formatFigure(figure, level)}
            </text>
          </g>
        ))}
        {values.map((value, index) => (
          <g key={index} className="change">
            <title>{formatFigure(figure, value)}</title>
            {index > 0 && <line x1={x(index - 1)} y1={y(values[index - 1] ?? value)} x2={x(index)} y2={y(value)} />}
            <circle cx={x(index)} cy={y(value)} r="3" />
          </g>
        ))}
      </svg>
      <small className="soft">{t('smoothed')}</small>
    </div>
  )
}
