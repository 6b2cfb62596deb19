import type { DeliveryOutcome } from '@seatkeeper/api/admin'
import { explain } from '../api/explain.ts'
import { t } from './text.ts'

export function describeOutcome({ status, failure }: DeliveryOutcome): string {
  if (failure === 'private_address') return explain({ refused: 'malformed', detail: failure })
  if (failure) return t(`failures.${failure}`)
  if (status === null) return '—'
  return t(status >= 200 && status < 300 ? 'accepted' : 'refused', { status })
}
