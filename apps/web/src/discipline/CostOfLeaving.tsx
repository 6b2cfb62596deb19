import { type CostOfLeaving as Cost, costOfLeaving } from '@seatkeeper/protocol/discipline'
import { useId } from 'react'
import { useApi } from '../api/use-api.ts'
import { formatDuration } from '../i18n/format.ts'
import { useLanguage } from '../i18n/language.ts'
import { Loaded } from '../ui/Loaded.tsx'
import { useDisciplineText } from './text.ts'

function Items({ kind, deduction, ban, disqualified, multiplier, earlier }: Cost) {
  const t = useDisciplineText()
  const language = useLanguage()
  if (kind === 'harmless') return <p>{t('cost.harmless')}</p>
  const costs = [
    deduction > 0 && t('cost.deduction', { count: deduction }),
    ban > 0 && t('cost.ban', { ban: formatDuration(ban, language) }),
    disqualified && t('cost.disqualified'),
  ].filter((line) => line !== false)
  return (
    <>
      <p>{t('cost.abandon')}</p>
      <ul className="bullets problem">
        {(costs.length > 0 ? costs : [t('cost.warning')]).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {costs.length > 0 && multiplier > 1 && (
        <p className="soft">{t('cost.multiplied', { multiplier, count: earlier })}</p>
      )}
    </>
  )
}

/** What "Leave match" would cost now, as the server reckons it. */
export function CostOfLeaving() {
  // A key of its own each time, so that the cost of an earlier match is never shown from the cache.
  const cost = useApi(`/api/me/cost-of-leaving#${useId()}`, costOfLeaving)
  return <Loaded from={cost}>{(answer) => <Items {...answer} />}</Loaded>
}
