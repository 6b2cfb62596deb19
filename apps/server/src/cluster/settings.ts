import { section, timerDuration } from '../settings/fields.ts'

export const clusterSettings = section({
  /** How long a node may be silent before its tables go to the others. */
  lease: timerDuration.default(4_000),
  /** How long one node waits for another's answer. */
  callTimeout: timerDuration.default(3_000),
})
