import { dropReason, mode } from '@seatkeeper/protocol'
import type { StatisticPoint } from '@seatkeeper/protocol/admin'
import { words } from '../i18n/words.ts'
import { text } from './text.ts'

export interface ChartPlan {
  title: string
  /** Counts are shown per minute, whatever one point covers. */
  perMinute?: boolean
  stacked?: boolean
  series: [label: string, value: (point: StatisticPoint) => number | null][]
}

export const charts: ChartPlan[] = [
  {
    title: text.charts.players,
    series: [
      [text.online, (point) => point.online],
      [text.away, (point) => point.seatsAway],
    ],
  },
  {
    title: text.charts.tables,
    stacked: true,
    series: mode.options.map((name) => [words.modes[name], (point) => point[`${name}Tables`]]),
  },
  {
    title: text.charts.reconnects,
    perMinute: true,
    series: [
      [text.successes, (point) => point.recoveries],
      [text.attempts, (point) => point.attempts],
    ],
  },
  {
    title: text.charts.recovery,
    series: [
      [text.mean, ({ recoveries, recoveryTime }) => (recoveries > 0 ? recoveryTime / recoveries / 1000 : null)],
      [text.slowest, ({ recoveries, slowest }) => (recoveries > 0 ? slowest / 1000 : null)],
    ],
  },
  {
    title: text.charts.resumes,
    perMinute: true,
    stacked: true,
    series: [
      [text.byReplay, (point) => point.byReplay],
      [text.byView, (point) => point.byView],
    ],
  },
  {
    title: text.charts.leaving,
    perMinute: true,
    series: [
      [text.backgrounded, (point) => point.backgrounded],
      [text.abandons, (point) => point.abandons],
    ],
  },
  {
    title: text.charts.drops,
    perMinute: true,
    stacked: true,
    series: dropReason.options.map((reason) => [words.absences[reason], (point) => point[reason]]),
  },
]
