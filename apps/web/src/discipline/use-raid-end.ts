import type { Instant } from '@seatkeeper/protocol'
import { useMe } from '../session/me.ts'
import { useSite } from '../club/use-site.ts'

/** When raid mode ends, if it holds this account back. */
export function useRaidEnd(): Instant | undefined {
  const raid = useSite()?.raid
  const { createdAt } = useMe()
  return raid && createdAt >= raid.accountsSince ? raid.until : undefined
}
