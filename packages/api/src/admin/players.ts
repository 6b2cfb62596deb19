import { absenceEnding, absenceReason, count, dropReport, id, mode } from '@seatkeeper/protocol'
import * as z from 'zod'
import { accountName, matchRecord } from '../accounts/index.ts'
import { ratingChange } from '../ratings/index.ts'
import { ratingSummary } from '../ratings/ledger.ts'
import { gameChoice } from '../socket.ts'
import { action, nothing, reading } from './endpoint.ts'
import { byId, byPlayer, byTime, message, moment, pageOf, paging, player, reasonedById } from './fields.ts'

const playerRow = player.extend({
  registered: z.boolean(),
  ...ratingSummary.shape,
  createdAt: moment,
  lastSeenAt: moment,
  deletedAt: moment.nullable(),
})
export type PlayerRow = z.infer<typeof playerRow>

const playerFile = playerRow.extend({
  online: z.boolean(),
  /** Where they have a live seat. */
  tableId: id.nullable(),
  restrictions: z.array(z.enum(['ban', 'mute', 'suspension'])),
  /** How many abandons count towards the next penalty's level. */
  counting: count,
})
export type PlayerFile = z.infer<typeof playerFile>

const absenceRow = z.object({
  player,
  tableId: id,
  game: id.nullable(),
  mode,
  since: moment,
  until: moment,
  reason: absenceReason,
  ending: absenceEnding,
  latency: count.nullable(),
  report: dropReport.nullable(),
  standInMoves: z.array(z.string()),
})

const note = z.object({ id: z.int(), at: moment, staffName: z.string(), text: z.string() })
const byDate = byId.extend(paging(['at']))

export const playersApi = {
  list: reading(
    '/players',
    'viewer',
    'Search players by part of a name, or by id',
    z.object({
      ...byPlayer,
      game: gameChoice.describe('Whose ratings to sort by'),
      ...paging(['lastSeenAt', 'name', 'rating', 'createdAt']),
    }),
    pageOf(playerRow),
  ),
  read: reading('/player', 'viewer', 'One player', byId, playerFile),
  matches: reading('/player/matches', 'viewer', "A player's matches", byDate, pageOf(matchRecord)),
  ledger: reading('/player/ledger', 'viewer', "A player's rating ledger", byDate, pageOf(ratingChange)),
  absences: reading(
    '/player/absences',
    'viewer',
    "Absences that have ended: one player's, or everyone's. `from` and `to` go by the end",
    byId.partial().extend({ reason: absenceReason.optional(), ...byTime, ...paging(['until', 'since', 'reason']) }),
    pageOf(absenceRow),
  ),
  notes: reading('/player/notes', 'viewer', 'Staff notes about a player', byDate, pageOf(note)),
  addNote: action(
    '/player/note',
    'moderator',
    'Add a staff note, which is its own reason',
    byId.extend({ text: message }),
    nothing,
  ),
  rename: action('/player/rename', 'moderator', 'Rename a player', reasonedById.extend({ name: accountName }), nothing),
  resetPassword: action(
    '/player/reset-password',
    'admin',
    "Replace a player's password with a random one, and end their logins",
    reasonedById,
    z.object({ password: z.string() }),
  ),
}
