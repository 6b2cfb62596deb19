import type { AbandonRecord, AppealRecord } from '@seatkeeper/api/discipline'
import type { Instant } from '@seatkeeper/protocol'
import { formatDuration, formatInstant } from '@seatkeeper/react/text'
import { t as shared } from '../i18n/shared-text.ts'
import { t } from './text.ts'
import './discipline.css'

/** The start of a table's id, by which a player and a moderator can name a match. */
export const matchName = (table: string) => `#${table.slice(0, 8)}`

export function headingOf({ kind, penalty }: AbandonRecord) {
  if (kind === 'excused' || kind === 'pardoned') return kind
  return penalty && (penalty.baseDeduction > 0 || penalty.banEndsAt !== null || penalty.disqualified)
    ? 'penalty'
    : 'warning'
}

function consequencesOf(abandon: AbandonRecord, now: Instant): string[] {
  const { kind, penalty } = abandon
  if (!penalty) return [t('excused')]
  if (kind === 'harmless') return [t('harmless')]

  const { deducted, level, multiplier, because, banEndsAt, countsUntil, disqualified } = penalty
  if (kind === 'pardoned') return [...(deducted > 0 ? [t('refunded', { count: deducted })] : []), t('pardoned')]
  const on = (instant: Instant) => ({ when: formatInstant(instant) })
  const isWarning = headingOf(abandon) === 'warning'
  return [
    isWarning ? t('noCost') : t('deducted', { count: deducted }),
    banEndsAt !== null && t(banEndsAt > now ? 'banUntil' : 'banEnded', on(banEndsAt)),
    disqualified && t('disqualified'),
    !isWarning && t(because.length > 0 ? 'level' : 'first', { level, multiplier, count: because.length }),
    countsUntil !== null && t(countsUntil > now ? 'countsUntil' : 'countedUntil', on(countsUntil)),
  ].filter((line) => line !== false)
}

function AppealState({ text, outcome, reply }: AppealRecord) {
  return (
    <div className="appeal">
      <strong>{t(`appeal.${outcome ?? 'waiting'}`)}</strong>
      <p className="soft">{t('appeal.yours', { text })}</p>
      {reply && <p>{t('appeal.reply', { reply })}</p>}
    </div>
  )
}

/** The match, the rule and what came of it. */
export function AbandonAccount({ abandon, now }: { abandon: AbandonRecord; now: Instant }) {
  const { mode, table, at, cause, limit, penalty } = abandon
  return (
    <>
      <small className="soft">
        {t('match', { mode: shared(`mode.${mode}`), id: matchName(table), when: formatInstant(at) })}
      </small>
      <p>{t(`cause.${cause}`, { limit: formatDuration(limit ?? 0) })}</p>
      <ul className="bullets">
        {consequencesOf(abandon, now).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {penalty?.appeal && <AppealState {...penalty.appeal} />}
    </>
  )
}
