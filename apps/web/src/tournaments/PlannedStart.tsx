import type { TournamentSummary } from '@seatkeeper/protocol/tournaments'
import { formatInstant } from '../i18n/format.ts'
import { useLanguage } from '../i18n/language.ts'
import { useTournamentText } from './text.ts'

export function PlannedStart({ status, plannedAt }: Pick<TournamentSummary, 'status' | 'plannedAt'>) {
  const t = useTournamentText()
  const language = useLanguage()
  if (status !== 'open') return null
  return <b>{plannedAt === null ? t('unplanned') : t('planned', { time: formatInstant(plannedAt, language) })}</b>
}
