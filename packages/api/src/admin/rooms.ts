import { count, id, line, mode, wireStep } from '@seatkeeper/protocol'
import * as z from 'zod'
import { replay } from '../replays/index.ts'
import { action, nothing, reading } from './endpoint.ts'
import { byId, byPlayer, message, moment, pageOf, paging, player, reasonedById } from './fields.ts'

const roomState = z.enum(['waiting', 'playing', 'paused'])
export const roomEnding = z.enum(['finished', 'void'])

const roomRow = z.object({
  id,
  game: id,
  mode,
  private: z.boolean(),
  practice: z.boolean(),
  state: roomState,
  players: z.array(player.extend({ away: z.boolean() })),
  away: count,
  steps: count,
})
export type RoomRow = z.infer<typeof roomRow>

const endedRoom = z.object({
  id,
  game: id,
  mode,
  status: roomEnding,
  practice: z.boolean(),
  createdAt: moment,
  voidReason: z.string().nullable(),
  players: z.array(player.extend({ score: z.int().nullable() })),
})
export type EndedRoom = z.infer<typeof endedRoom>

const room = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('live'),
    serverTime: count,
    view: z.unknown().describe("An onlooker's view, which holds no hidden card"),
    latencies: z.array(count.nullable()),
    lines: z.array(line.nullable()),
    steps: z.array(wireStep),
  }),
  endedRoom.extend({ kind: z.literal('ended') }),
])

export const roomsApi = {
  replay: reading('/room/replay', 'viewer', 'Every step of a match that has ended', byId, replay),
  list: reading(
    '/rooms',
    'viewer',
    'Live tables',
    z.object({
      ...byPlayer,
      mode: mode.optional(),
      state: z.enum([...roomState.options, 'away']).optional(),
      ...paging(['mode', 'state', 'away', 'steps']),
    }),
    pageOf(roomRow),
  ),
  ended: reading(
    '/rooms/ended',
    'viewer',
    'Matches that are over, and why any is void',
    z.object({ status: roomEnding.default('void'), ...paging(['createdAt']) }),
    pageOf(endedRoom),
  ),
  read: reading('/room', 'viewer', 'One table, and its latest steps', byId, room),
  pause: action('/room/pause', 'moderator', 'Stop every clock at a table', reasonedById, nothing),
  resume: action('/room/resume', 'moderator', 'Resume a paused table', reasonedById, nothing),
  message: action(
    '/room/message',
    'moderator',
    "Send a notice to a table's players",
    reasonedById.extend({ text: message }),
    nothing,
  ),
  kick: action(
    '/room/kick',
    'moderator',
    'Remove a player from a table. The player sees the reason',
    reasonedById.extend({ account: id }),
    nothing,
  ),
  void: action(
    '/room/void',
    'moderator',
    'End a match with no result, and pardon its penalties',
    reasonedById,
    nothing,
  ),
}
