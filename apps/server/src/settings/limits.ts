import { positiveCount, positiveDuration, section } from './fields.ts'

/** Limits for one address leave room for a whole school behind it. */
export const limitSettings = section({
  bodyBytes: positiveCount.default(16_384),
  /** The time over which new accounts and wrong passwords are counted. */
  window: positiveDuration.default(15 * 60_000),
  newAccountsPerAddress: positiveCount.default(2_000),
  wrongPasswordsPerName: positiveCount.default(10),
  wrongPasswordsPerAddress: positiveCount.default(300),
})
