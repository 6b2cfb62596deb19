import { id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { pageQuery } from '../accounts/pages.ts'
import { gameChoice } from '../socket.ts'
import { standings, tournamentFormat, tournamentStatus, tournamentSummary } from '../tournaments/index.ts'
import { action, nothing, reading } from './endpoint.ts'
import { byId, csvFile, moment, pageOf, paging, reasoned, reasonedById, typedText } from './fields.ts'

export const tournamentNameLength = 60

export const eventName = typedText.min(1, 'name_empty').max(tournamentNameLength, 'event_name_too_long')

export const roundLimits = { min: 1, max: 12 }
export const usualRounds = 3
export const checkInLimits = { min: 1, max: 120 }

/** What a tournament and a series have in common. */
export const eventTerms = z.object({
  name: eventName,
  game: gameChoice,
  targetScore: z.int().optional(),
  format: tournamentFormat.default('knockout'),
  /** It counts in the points format. */
  rounds: z.int().min(roundLimits.min).max(roundLimits.max).default(usualRounds),
  checkInMinutes: z.int().min(checkInLimits.min).max(checkInLimits.max).optional(),
})
export type EventTerms = z.infer<typeof eventTerms>

export const tournamentsApi = {
  list: reading(
    '/tournaments',
    'viewer',
    'Tournaments, newest first',
    z.object({ status: tournamentStatus.optional(), ...paging(['createdAt', 'name', 'plannedAt']) }),
    pageOf(tournamentSummary),
  ),
  read: reading(
    '/tournament',
    'viewer',
    "A tournament's entrants and live standings",
    byId.extend(pageQuery.shape),
    standings,
  ),
  export: reading('/tournament.csv', 'viewer', 'A tournament’s results as CSV', byId, csvFile),
  create: action(
    '/tournaments/create',
    'moderator',
    'Open a tournament for sign-up',
    reasoned.extend({ ...eventTerms.shape, plannedAt: moment.optional(), startsItself: z.boolean().default(false) }),
    z.object({ id }),
  ),
  start: action('/tournaments/start', 'moderator', 'Close sign-up, and draw the first round', reasonedById, nothing),
  cancel: action('/tournaments/cancel', 'moderator', 'Cancel it, and void its live tables', reasonedById, nothing),
}
