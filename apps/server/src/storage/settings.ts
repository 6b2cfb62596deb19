import { duration, positiveCount, section, timerDuration } from '../settings/fields.ts'

export const storageSettings = section({
  commitEvery: duration.default(10),
  ringSize: positiveCount.default(500),
  /** How long PostgreSQL may take to accept a connection, or stay silent during a query. */
  timeout: timerDuration.default(5_000),
  upkeepEvery: timerDuration.default(60_000),
})
