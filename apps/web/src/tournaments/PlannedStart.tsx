import type { TournamentSummary } from '@seatkeeper/api/tournaments'
import { formatInstant } from '@seatkeeper/react/text'
import { t } from './text.ts'

export function PlannedStart({ status, plannedAt }: Pick<TournamentSummary, 'status' | 'plannedAt'>) {
  if (status !== 'open') return null
  return <b>{plannedAt === null ? t('unplanned') : t('planned', { time: formatInstant(plannedAt) })}</b>
}
