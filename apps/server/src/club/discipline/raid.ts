import type { Site } from '@seatkeeper/api/accounts'
import type { Instant } from '@seatkeeper/protocol'
import type { Settings } from '../../platform/settings/schema.ts'

/** Raid mode, while it lasts. */
export function raidAt({ raid }: Pick<Settings, 'raid'>, now: Instant): Site['raid'] {
  if (raid.until === null || raid.accountsSince === null) return null
  const until = Date.parse(raid.until)
  return now < until ? { accountsSince: Date.parse(raid.accountsSince), until } : null
}
