import { fewestEntrants } from '@seatkeeper/protocol/tournaments'
import { duration, positiveCount, section } from '../settings/fields.ts'

export const tournamentSettings = section({
  /** From the draw of a round to its deal. */
  break: duration.default(20_000),
  /** How long a table waits for an entrant who is seated elsewhere. */
  waitForBusy: duration.default(120_000),
  entrants: positiveCount.min(fewestEntrants).default(1_024),
})
