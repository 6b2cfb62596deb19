import type { BrowserRestriction } from '@seatkeeper/api/discipline'
import { formatInstant } from '@seatkeeper/react/text'
import { t } from './text.ts'

/** Why this browser is restricted, and until when. */
export function BrowserAccount({ restriction: { endsAt } }: { restriction: BrowserRestriction }) {
  return (
    <>
      <p>{t('browser.why')}</p>
      <p>{endsAt === null ? t('sanction.forGood') : t('sanction.until', { when: formatInstant(endsAt) })}</p>
    </>
  )
}
