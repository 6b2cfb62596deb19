import { positiveCount, positiveDuration, section } from '../settings/fields.ts'

export const botSettings = section({
  /** The longest that the advanced bot thinks about one move. */
  searchTime: positiveDuration.default(100),
  /** With this many searches waiting, it plays as the intermediate bot. */
  searchesWaiting: positiveCount.default(8),
})
