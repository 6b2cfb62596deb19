import type { TournamentSummary } from '@seatkeeper/api/tournaments'
import { formatInstant } from '@seatkeeper/react/text'
import { t } from './text.ts'

type Props = Pick<TournamentSummary, 'status' | 'plannedAt'> & Partial<TournamentSummary>

/** When it starts, how far it has come, or when it was: the tournaments of a series share their name. */
export function PlannedStart({ status, plannedAt, round = 0, rounds = null }: Props) {
  if (status === 'open')
    return <b>{plannedAt === null ? t('unplanned') : t('planned', { time: formatInstant(plannedAt) })}</b>
  if (status === 'running') return rounds !== null && round > 0 && <b>{t('roundOf', { round, rounds })}</b>
  return plannedAt !== null && <span className="soft">{formatInstant(plannedAt)}</span>
}
