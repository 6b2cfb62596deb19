import { id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { gameQuery } from '../accounts/pages.ts'
import { season, seasonQuery, seasonStandings } from '../seasons/index.ts'
import { action, nothing, reading } from './endpoint.ts'
import { byId, calendarDay, csvFile, pageOf, paging, reasoned, reasonedById } from './fields.ts'
import { eventName } from './tournaments.ts'

const terms = { name: eventName, firstDay: calendarDay, lastDay: calendarDay }

export const seasonsApi = {
  list: reading('/seasons', 'viewer', 'Seasons', z.object(paging(['lastDay', 'name'])), pageOf(season)),
  read: reading(
    '/season',
    'viewer',
    'A season’s standings in one game',
    byId.extend(seasonQuery.shape),
    seasonStandings,
  ),
  export: reading(
    '/season.csv',
    'viewer',
    'A season’s standings in one game, as CSV',
    byId.extend(gameQuery.shape),
    csvFile,
  ),
  create: action('/seasons/create', 'moderator', 'Add a season', reasoned.extend(terms), z.object({ id })),
  change: action(
    '/seasons/change',
    'moderator',
    'Change a season’s name or dates',
    reasonedById.extend(terms),
    nothing,
  ),
  remove: action('/seasons/remove', 'moderator', 'Remove a season. Its tournaments stay', reasonedById, nothing),
}
