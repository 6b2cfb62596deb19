import type { SanctionRecord } from '@seatkeeper/api/discipline'
import type { Instant } from '@seatkeeper/protocol'
import { formatInstant } from '@seatkeeper/react/text'
import { t } from './text.ts'

export function SanctionAccount({ sanction: { kind, reason, at, endsAt, liftedAt } }: { sanction: SanctionRecord }) {
  const on = (instant: Instant) => ({ when: formatInstant(instant) })
  const term = endsAt === null ? t('sanction.forGood') : t('sanction.until', on(endsAt))
  return (
    <>
      <small className="soft">{formatInstant(at)}</small>
      <p>{t('sanction.reason', { reason })}</p>
      {liftedAt === null ? kind !== 'warning' && <p>{term}</p> : <p>{t('sanction.lifted', on(liftedAt))}</p>}
    </>
  )
}
