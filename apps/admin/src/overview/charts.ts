import type { StatisticPoint } from '@seatkeeper/api/admin'
import { dropReason, mode } from '@seatkeeper/protocol'
import { words } from '../i18n/words.ts'
import { t } from './text.ts'

export interface ChartPlan {
  title: string
  /** Counts are shown per minute, whatever one point covers. */
  perMinute?: boolean
  stacked?: boolean
  series: [label: string, value: (point: StatisticPoint) => number | null][]
}

export const charts: ChartPlan[] = [
  {
    title: t('charts.players'),
    series: [
      [t('online'), (point) => point.online],
      [t('away'), (point) => point.seatsAway],
    ],
  },
  {
    title: t('charts.tables'),
    stacked: true,
    series: mode.options.map((name) => [words(`modes.${name}`), (point) => point[`${name}Tables`]]),
  },
  {
    title: t('charts.reconnects'),
    perMinute: true,
    series: [
      [t('successes'), (point) => point.recoveries],
      [t('attempts'), (point) => point.attempts],
    ],
  },
  {
    title: t('charts.recovery'),
    series: [
      [t('mean'), ({ recoveries, recoveryTime }) => (recoveries > 0 ? recoveryTime / recoveries / 1000 : null)],
      [t('slowest'), ({ recoveries, slowest }) => (recoveries > 0 ? slowest / 1000 : null)],
    ],
  },
  {
    title: t('charts.resumes'),
    perMinute: true,
    stacked: true,
    series: [
      [t('byReplay'), (point) => point.byReplay],
      [t('byView'), (point) => point.byView],
    ],
  },
  {
    title: t('charts.leaving'),
    perMinute: true,
    series: [
      [t('backgrounded'), (point) => point.backgrounded],
      [t('abandons'), (point) => point.abandons],
    ],
  },
  {
    title: t('charts.drops'),
    perMinute: true,
    stacked: true,
    series: dropReason.options.map((reason) => [words(`absences.${reason}`), (point) => point[reason]]),
  },
]
