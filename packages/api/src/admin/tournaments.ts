import { id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { pageQuery } from '../accounts/pages.ts'
import { gameChoice } from '../socket.ts'
import { standings, tournamentStatus, tournamentSummary } from '../tournaments/index.ts'
import { action, nothing, reading } from './endpoint.ts'
import { byId, moment, pageOf, paging, reasoned, reasonedById, typedText } from './fields.ts'

export const tournamentNameLength = 60

export const tournamentsApi = {
  list: reading(
    '/tournaments',
    'viewer',
    'Tournaments, newest first',
    z.object({ status: tournamentStatus.optional(), ...paging(['createdAt', 'name']) }),
    pageOf(tournamentSummary),
  ),
  read: reading(
    '/tournament',
    'viewer',
    "A tournament's entrants and live standings",
    byId.extend(pageQuery.shape),
    standings,
  ),
  create: action(
    '/tournaments/create',
    'moderator',
    'Open a tournament for sign-up',
    reasoned.extend({
      name: typedText.min(1, 'name_empty').max(tournamentNameLength, 'name_too_long'),
      game: gameChoice,
      targetScore: z.int().optional(),
      plannedAt: moment.optional(),
    }),
    z.object({ id }),
  ),
  start: action('/tournaments/start', 'moderator', 'Close sign-up, and draw the first round', reasonedById, nothing),
  cancel: action('/tournaments/cancel', 'moderator', 'Cancel it, and void its live tables', reasonedById, nothing),
}
