import { targetLimits } from '@seatkeeper/api'
import { wordList } from '@seatkeeper/api/admin'
import { fewestEntrants } from '@seatkeeper/api/tournaments'
import { defaultRingSize } from '@seatkeeper/host'
import { count } from '@seatkeeper/protocol'
import ms from 'ms'
import * as z from 'zod'
import { duration, positiveCount, positiveDuration, prose, section, timerDuration } from './fields.ts'

export const doorSettings = section({
  registration: z.enum(['open', 'invite-only'], 'must be open or invite-only').default('open'),
  guests: z.boolean('must be true or false').default(true),
  guestChat: z.boolean('must be true or false').default(true),
})

function isTimeZone(timeZone: string): boolean {
  try {
    // An offset such as +08:00 is no name, and only some versions of Node take one.
    return /^[a-z]/i.test(new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone)
  } catch {
    return false
  }
}

const zoneExpected = 'must be the IANA name of a time zone, such as Europe/Paris or UTC'

export const clubSettings = section({
  name: prose(40).min(1, 'must not be empty').default('Seatkeeper'),
  /** In the lobby. */
  welcome: prose(300).default(''),
  /** The club's own rules of conduct, as a page. */
  rules: prose(4_000).default(''),
  /** That of the daily deal's midnight, of recurring tournaments and of seasons. */
  timeZone: z.string(zoneExpected).refine(isTimeZone, zoneExpected).meta({ format: 'time-zone' }).default('UTC'),
})

/** By id. A game is offered unless it is false here. */
export const gameSettings = z.record(z.string(), z.boolean('must be true or false')).default({})

const timeIfAny = z.iso
  .datetime({ offset: true, error: 'must be a time with its offset, such as 2027-03-01T21:00:00+01:00' })
  .nullable()
  .default(null)

/** Until `until`, accounts that were created at `accountsSince` or later are held back. */
export const raidSettings = section({ accountsSince: timeIfAny, until: timeIfAny })

/** The club's own additions to the word filter, and exceptions from it. */
export const wordSettings = section({ blocked: wordList.default([]), allowed: wordList.default([]) })

export const maintenanceSettings = section({
  at: timeIfAny,
  lasts: positiveDuration.default(ms('30m')),
  /** No match starts from this long before it. */
  closesBefore: duration.default(ms('30m')),
  message: prose(500).default(''),
})

export const lobbySettings = section({
  /** What a match is played to, unless a private table's host chooses otherwise. */
  targetScore: count.min(targetLimits.min).max(targetLimits.max).default(100),
  quickPlayWait: duration.default(5_000),
  /** How long a player is still shown as online after their last connection. */
  onlineLinger: duration.default(15_000),
  /** How far apart the ratings at a ranked table may be at first. */
  rankedRange: count.default(100),
  rankedWidenBy: count.default(50),
  rankedWidenEvery: positiveDuration.default(5_000),
  /** How many matches a player must have finished before they can queue for ranked. */
  matchesBeforeRanked: count.max(100).default(0),
})

export const tournamentSettings = section({
  /** From the draw of a round to its deal. */
  break: duration.default(20_000),
  /** How long a table waits for an entrant who is seated elsewhere. */
  waitForBusy: duration.default(120_000),
  /** One that should have started by itself longer ago than this is cancelled. */
  latestStart: positiveDuration.default(ms('15m')),
  entrants: positiveCount.min(fewestEntrants).default(1_024),
})

export const botSettings = section({
  /** The longest that the advanced bot thinks about one move. */
  searchTime: positiveDuration.default(100),
  /** With this many searches waiting, it plays as the intermediate bot. */
  searchesWaiting: positiveCount.default(8),
})

export const storageSettings = section({
  commitEvery: duration.default(10),
  ringSize: positiveCount.default(defaultRingSize),
  /** How long PostgreSQL may take to accept a connection, or stay silent during a query. */
  timeout: timerDuration.default(5_000),
  upkeepEvery: timerDuration.default(60_000),
  /** From a table's end until its journal is packed. */
  packAfter: duration.default(60_000),
})

/** Penalties, abandons, reports, results and the audit log never expire. */
export const retentionSettings = section({
  /** From a table's end. Its replay goes with it. */
  journals: positiveDuration.default(ms('90d')),
  chat: positiveDuration.default(ms('30d')),
  absences: positiveDuration.default(ms('365d')),
  statistics: positiveDuration.default(ms('30d')),
  /** The standings. Any less could delete today's attempts in some time zone, and so give second tries. */
  dailyDeals: duration.refine((length) => length >= ms('2d'), 'must be at least 2d').default(ms('365d')),
  /** The hashes of an account's browsers and addresses, and its use of the clock. */
  evidence: positiveDuration.default(ms('30d')),
  /** From the last visit of a guest who was never dealt in. */
  unusedGuests: positiveDuration.default(ms('30d')),
  sweepEvery: timerDuration.default(ms('1m')),
})

export const clusterSettings = section({
  /** How long a node may be silent before its tables go to the others. */
  lease: timerDuration.default(4_000),
  /** How long one node waits for another's answer. */
  callTimeout: timerDuration.default(3_000),
})

/** Requests that the server makes to addresses that others name. */
export const outboundSettings = section({
  /** Private addresses are refused, but for these. */
  allow: z
    .array(z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()], 'must be an address, or a range such as 10.0.0.0/8'))
    .default([]),
  timeout: timerDuration.default(10_000),
})

const minute = 60_000
const hour = 60 * minute

export const consoleSettings = section({
  /** How long a staff login lasts. */
  login: positiveDuration.default(12 * hour),
  /** A member of staff who has no second factor can do nothing but set one up. */
  requireSecondFactor: z.boolean('must be true or false').default(false),
  /** How long a one-time link can be used. */
  link: positiveDuration.default(48 * hour),
  /** The finest step of the overview's charts. */
  statisticsEvery: positiveDuration.default(minute),
  /** Marks both apps as a demo. */
  demo: z.boolean().default(false),
})
export type ConsoleSettings = z.infer<typeof consoleSettings>
