import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { gameQuery, pageOf, pageQuery } from '../accounts/pages.ts'

/** A date in the club's time zone, such as 2026-03-29. */
const day = z.iso.date()

export const dailyQuery = pageQuery.extend({ ...gameQuery.shape, day: day.optional() })

const dailyStanding = z.object({ account: id, name: z.string(), place: count, score: z.int() })
export type DailyStanding = z.infer<typeof dailyStanding>

const ownAttempt = z.discriminatedUnion('state', [
  z.object({ state: z.literal(['none', 'playing', 'left']) }),
  z.object({ state: z.literal('finished'), table: id, place: count, score: z.int() }),
])
export type OwnAttempt = z.infer<typeof ownAttempt>

/** The answer of `GET /api/daily`: one page of the standings of one game and day, by default today. */
export const dailyDeal = pageOf(dailyStanding).extend({
  day,
  today: day,
  serverTime: count,
  /** When the next deal comes. */
  nextAt: count,
  finishers: count,
  you: ownAttempt,
})
export type DailyDeal = z.infer<typeof dailyDeal>
