import { type Counts, sumOf } from '@seatkeeper/api/statistics'
import { locale } from '@seatkeeper/react/text'
import type { Figure } from '@seatkeeper/table'

/** Those that every game has. */
export const clubFigures = [
  { name: 'hands', count: 'hands', as: 'total' },
  { name: 'won', count: 'won', as: 'share', per: 'matches' },
] as const satisfies Figure[]

/** One hand is mostly luck, so each point of a trend covers several matches. */
const matchesInPoint = 5

/** Undefined while there is nothing to divide by. */
export function valueOf(figure: Figure, counts: Counts): number | undefined {
  const count = counts[figure.count] ?? 0
  if (figure.as === 'total') return count
  const per = counts[figure.per]
  return per ? count / per : undefined
}

export function trendOf(figure: Figure, recent: Counts[]): number[] {
  return recent.flatMap((_, index) => valueOf(figure, sumOf(recent.slice(0, index + 1).slice(-matchesInPoint))) ?? [])
}

export function formatFigure({ as }: Figure, value: number | undefined): string {
  const style = as === 'share' ? ({ style: 'percent' } as const) : { maximumFractionDigits: 1 }
  return value === undefined ? '–' : new Intl.NumberFormat(locale(), style).format(value)
}
