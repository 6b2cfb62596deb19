import { absenceEnding, absenceReason, count, dropReport, id, mode } from '@seatkeeper/protocol'
import * as z from 'zod'
import { abandonRecord, sanctionRecord } from '../discipline/records.ts'
import { blockRecord } from '../people/privacy.ts'
import { ratingChange } from '../ratings/ledger.ts'
import { me } from './bodies.ts'
import { botTable } from './bot-table.ts'
import { loginRecord } from './logins.ts'
import { pageOf } from './pages.ts'

export const matchRecord = z.object({
  table: id,
  game: id,
  mode,
  at: count,
  outcome: z.enum(['playing', 'finished', 'void', 'abandoned', 'kicked']),
  /** Something was taken back, so it counts for nothing. */
  practice: z.boolean(),
  place: count.nullable(),
  score: z.int().nullable(),
  /** The other humans' names. */
  others: z.array(z.string()),
  /** The sum of what the match did to the rating, or null if it was not rated. */
  ratingDelta: z.int().nullable(),
})
export type MatchRecord = z.infer<typeof matchRecord>

/** The answers of `GET /api/me/matches` and `GET /api/me/abandons`, newest first. */
export const matchPage = pageOf(matchRecord)
export const abandonPage = pageOf(abandonRecord)

/** The answer of `GET /api/me/profile`. The rating, its changes and the totals of matches are one game's. */
export const profile = z.object({
  serverTime: count,
  rating: count,
  rank: count.nullable(),
  finished: count,
  won: count,
  /** How many abandons count towards the next penalty's level. */
  counting: count,
  /** The latest, oldest first. */
  ratings: z.array(ratingChange),
  sanctions: z.array(sanctionRecord),
})
export type Profile = z.infer<typeof profile>

/** The answer of `GET /api/players/:id`. `ratings` are by game. */
export const publicProfile = z.object({ id, name: z.string(), ratings: z.record(id, count) })

/** All that is kept of a User-Agent. */
export const browserFamily = z.enum(['chrome', 'safari', 'firefox', 'edge', 'samsung', 'opera', 'wechat', 'other'])
export type BrowserFamily = z.infer<typeof browserFamily>

const absenceRecord = z.object({
  table: id,
  mode,
  since: count,
  until: count,
  reason: absenceReason,
  ending: absenceEnding,
  latency: count.nullable(),
  report: dropReport.nullable(),
  standInMoves: z.array(z.string()),
  transport: z.string().nullable(),
  browser: z.string().nullable(),
})

/** The answer of `GET /api/me/export`. */
export const accountExport = z.object({
  account: me,
  matches: z.array(matchRecord),
  ratings: z.array(ratingChange),
  absences: z.array(absenceRecord),
  abandons: z.array(abandonRecord),
  sanctions: z.array(sanctionRecord),
  botTables: z.array(botTable.extend({ game: id })),
  dailyDeals: z.array(z.object({ game: id, day: z.string(), table: id, score: z.int().nullable() })),
  statistics: z.array(z.object({ game: id, totals: z.unknown(), recent: z.unknown() })),
  chat: z.array(z.object({ table: id, text: z.string(), at: count })),
  /** The keyed hashes of the browsers and addresses that the account has lately used. */
  sightings: z.array(z.object({ kind: z.enum(['browser', 'address']), hash: z.string(), at: count })),
  clockUse: z.array(z.object({ table: id, moves: count, slowMoves: count })),
  /** Those that the account filed. */
  reports: z.array(z.object({ table: id, note: z.string(), reply: z.string().nullable(), at: count })),
  tournaments: z.array(
    z.object({ id, name: z.string(), checkedIn: z.boolean(), place: count.nullable(), seasonPoints: count.nullable() }),
  ),
  /** One for each browser that asked for them. */
  notifications: z.array(z.object({ endpoint: z.string(), language: z.string() })),
  hidden: z.boolean(),
  logins: z.array(loginRecord),
  recoveryCodeMadeAt: count.nullable(),
  blocks: z.array(blockRecord),
  /** Those that the account sent, to tables that are still waiting. */
  invitations: z.array(z.object({ table: id, to: id, declined: z.boolean(), at: count })),
})
export type AccountExport = z.infer<typeof accountExport>
