import { positiveCount, section, timerDuration } from './fields.ts'

/** Limits for one address leave room for a whole school behind it. */
export const limitSettings = section({
  bodyBytes: positiveCount.default(16_384),
  messageBytes: positiveCount.default(8_192),
  /** For one socket, averaged over ten seconds. */
  messagesPerSecond: positiveCount.default(100),
  /** What may wait to be sent to a client that is not reading. */
  sendBufferBytes: positiveCount.default(524_288),
  connectionsPerAddress: positiveCount.default(5_000),
  connectionsPerAccount: positiveCount.default(16),
  /** Live tables on one node. */
  tables: positiveCount.default(5_000),
  /** Pages that watch one table. */
  onlookersPerTable: positiveCount.default(2_000),
  /** A node whose event loop is usually this late takes no new table. */
  eventLoopDelay: timerDuration.default(250),
  /** Requests, other than moves, that may wait for their turn on one node, and for how long. The rest are told to come back. */
  waitingRequests: positiveCount.default(2_000),
  requestWait: timerDuration.default(5_000),
  /** Requests to the API from one address, in a minute, on one node. */
  requestsPerAddress: positiveCount.default(60_000),
  /** The time over which new accounts, wrong passwords, wrong invite codes, reports and invitations are counted. */
  window: timerDuration.default(15 * 60_000),
  newAccountsPerAddress: positiveCount.default(2_000),
  wrongPasswordsPerName: positiveCount.default(10),
  wrongPasswordsPerAddress: positiveCount.default(300),
  wrongCodesPerAddress: positiveCount.default(300),
  reportsPerAccount: positiveCount.default(10),
  invitationsPerAccount: positiveCount.default(20),
  /** How many players one account may have blocked. */
  blocksPerAccount: positiveCount.default(200),
  chatLinesPerMinute: positiveCount.default(30),
  /** For all of a table's onlookers together. */
  onlookerLinesPerMinute: positiveCount.default(120),
})
