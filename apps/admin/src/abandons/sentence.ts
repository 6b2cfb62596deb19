import type { AbandonSummary } from '@seatkeeper/api/admin'
import { slowRoundTrip } from '@seatkeeper/protocol'
import { t as phrases } from './summary/text.ts'

/** The one sentence that sums up an abandon. */
export function sentence({ how, absences, latency, standing, fault, claim }: AbandonSummary): string {
  const byNetwork = how === 'silent' || how === 'cut' || how === 'repeated'
  return [
    how === 'repeated' ? phrases('repeated', { absences }) : phrases(how),
    byNetwork && latency !== null && latency >= slowRoundTrip && phrases('latency', { ms: latency }),
    standing && phrases(standing.place, { count: standing.by }),
    fault && phrases('fault'),
    claim && claim.attempts > 0 && phrases('tried', { count: claim.attempts }),
    phrases('end'),
  ]
    .filter(Boolean)
    .join('')
}
