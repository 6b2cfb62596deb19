import type { Site } from '@seatkeeper/api/accounts'
import { type Instant, type Refusal, refuse } from '@seatkeeper/protocol'
import type { Settings } from '../../platform/settings/schema.ts'

export function maintenanceAt({ maintenance }: Settings, now: Instant): Site['maintenance'] {
  if (maintenance.at === null) return null
  const at = Date.parse(maintenance.at)
  const [closesAt, until] = [at - maintenance.closesBefore, at + maintenance.lasts]
  return now < until ? { closesAt, at, until, message: maintenance.message, hasClosed: now >= closesAt } : null
}

/** Why the club starts no match now: any, or one of this game. Those that are running go on. */
export function closureOf(settings: Settings, game?: string): Refusal | undefined {
  if (maintenanceAt(settings, Date.now())?.hasClosed) return refuse('forbidden', 'maintenance')
  return game !== undefined && settings.games[game] === false ? refuse('forbidden', 'game_closed') : undefined
}
