import ms from 'ms'
import { positiveDuration, section, timerDuration } from '../settings/fields.ts'

/** Penalties, abandons, reports, results and the audit log never expire. */
export const retentionSettings = section({
  /** From a table's end. Its replay goes with it. */
  journals: positiveDuration.default(ms('90d')),
  chat: positiveDuration.default(ms('30d')),
  absences: positiveDuration.default(ms('365d')),
  statistics: positiveDuration.default(ms('30d')),
  /** From the last visit of a guest who was never dealt in. */
  unusedGuests: positiveDuration.default(ms('30d')),
  sweepEvery: timerDuration.default(ms('1m')),
})
