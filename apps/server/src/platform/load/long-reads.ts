import { BoundedQueue } from '@seatkeeper/store'

/** For answers that are built whole in memory, such as a replay or an account's export. */
export const longReads = new BoundedQueue({ atOnce: 1, mostWaiting: 100, longestWait: 10_000 })
