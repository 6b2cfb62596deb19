import type { Instant } from '@seatkeeper/protocol'
import type { SanctionRecord } from '@seatkeeper/protocol/discipline'
import { formatInstant } from '../i18n/format.ts'
import { useLanguage } from '../i18n/language.ts'
import { useDisciplineText } from './text.ts'

export function SanctionAccount({ sanction: { kind, reason, at, endsAt, liftedAt } }: { sanction: SanctionRecord }) {
  const t = useDisciplineText()
  const language = useLanguage()
  const on = (instant: Instant) => ({ when: formatInstant(instant, language) })
  const term = endsAt === null ? t('sanction.forGood') : t('sanction.until', on(endsAt))
  return (
    <>
      <small className="soft">{formatInstant(at, language)}</small>
      <p>{t('sanction.reason', { reason })}</p>
      {liftedAt === null ? kind !== 'warning' && <p>{term}</p> : <p>{t('sanction.lifted', on(liftedAt))}</p>}
    </>
  )
}
