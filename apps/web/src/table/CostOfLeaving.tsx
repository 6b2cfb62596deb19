import { type CostOfLeaving as Cost, costOfLeaving } from '@seatkeeper/api/discipline'
import { useApi } from '@seatkeeper/api/react'
import { formatDuration } from '@seatkeeper/react/text'
import { useId } from 'react'
import { Loaded } from '../ui/Loaded.tsx'
import { t } from './text.ts'

function Items({ kind, deduction, ban, disqualified, multiplier, earlier }: Cost) {
  if (kind === 'harmless') return <p>{t('cost.harmless')}</p>
  const costs = [
    deduction > 0 && t('cost.deduction', { count: deduction }),
    ban > 0 && t('cost.ban', { ban: formatDuration(ban) }),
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
