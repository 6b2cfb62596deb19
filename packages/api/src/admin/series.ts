import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { tournamentFormat } from '../tournaments/index.ts'
import { action, nothing, reading } from './endpoint.ts'
import { calendarDay, moment, pageOf, paging, reasoned, reasonedById } from './fields.ts'
import { eventTerms } from './tournaments.ts'

const seriesStatus = z.enum(['active', 'paused', 'ended'])
export const weekOfMonth = z.enum(['every', '1', '2', '3', '4', 'last'])
export const signUpLimits = { min: 1, max: 28 }

/** In the club's time zone. */
const schedule = z.object({
  /** 0 is Sunday. */
  weekdays: z.array(z.int().min(0).max(6)).min(1, 'no_weekday').max(7),
  week: weekOfMonth.default('every'),
  time: z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'no_time_of_day'),
  /** How long before each start its sign-up opens. */
  signUpDays: z.int().min(signUpLimits.min).max(signUpLimits.max).default(7),
})

const seriesTerms = eventTerms.extend(schedule.shape)
export type SeriesTerms = z.infer<typeof seriesTerms>

const series = z.object({
  id,
  name: z.string(),
  game: id,
  targetScore: count,
  format: tournamentFormat,
  rounds: count.nullable(),
  checkInMinutes: count.nullable(),
  weekdays: z.array(count),
  week: weekOfMonth,
  time: z.string(),
  signUpDays: count,
  status: seriesStatus,
  /** Its next dates, without those that are cancelled. */
  coming: z.array(z.object({ day: z.string(), at: moment })),
})
export type Series = z.infer<typeof series>

export const seriesApi = {
  list: reading('/series', 'viewer', 'Tournaments that recur', z.object(paging(['createdAt', 'name'])), pageOf(series)),
  create: action(
    '/series/create',
    'moderator',
    'Hold a tournament again and again. Each opens and starts by itself',
    reasoned.extend(seriesTerms.shape),
    z.object({ id }),
  ),
  change: action(
    '/series/change',
    'moderator',
    'Replace the terms of a series, and of its tournaments that are open for sign-up',
    reasonedById.extend(seriesTerms.shape),
    nothing,
  ),
  setStatus: action(
    '/series/status',
    'moderator',
    'Pause, resume or end a series',
    reasonedById.extend({ status: seriesStatus }),
    nothing,
  ),
  skip: action(
    '/series/skip',
    'moderator',
    'Cancel one coming date for good, even before its sign-up opens',
    reasonedById.extend({ day: calendarDay }),
    nothing,
  ),
}
