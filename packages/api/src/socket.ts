import { count, id, seatedNotice, tableChoices } from '@seatkeeper/protocol'
import type { NamedGame } from '@seatkeeper/table'
import * as z from 'zod'

export const chatLength = 300

/** A game's id. Without one, the club's first game is meant. */
export const gameChoice = id.optional()

/** What a match may be played to, in a game that has the option `target`. */
export const targetLimits = { min: 1, max: 500 }

export const queueMode = z.enum(['casual', 'ranked'])
export type QueueMode = z.infer<typeof queueMode>

/** What many read, and is therefore computed once for each change. It is the path under `/api/`. */
export const topic = z.enum(['tournaments', 'leaderboard', 'tables', 'daily', 'lobby'])
export type Topic = z.infer<typeof topic>

/** What a player asks of the server outside a table's journal. Each is safe to send twice under one id. */
export const clubRequest = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('create_table'),
    game: gameChoice,
    withBots: z.boolean(),
    /** Without any, a table with bots takes those that the account has saved. */
    choices: tableChoices.optional(),
    /** For a page that can draw a take-back. It holds while the player is the only human there. */
    allowsTakeBacks: z.boolean().optional(),
  }),
  z.object({ type: z.literal('join_table'), code: z.string().max(200) }),
  z.object({ type: z.literal('join_listed_table'), table: id }),
  z.object({ type: z.literal('list_table'), table: id, listed: z.boolean() }),
  /** To the sender's waiting room. One who has no seat is given a new table of `game`. */
  z.object({ type: z.literal('invite'), account: id, game: gameChoice }),
  z.object({ type: z.literal('accept_invitation'), table: id }),
  z.object({ type: z.literal('take_seat_back'), table: id }),
  z.object({ type: z.literal('rematch'), table: id, joinOnly: z.boolean().optional() }),
  /** Opens a practice match at the last hand of one that has ended. */
  z.object({ type: z.literal('same_deal'), table: id }),
  z.object({ type: z.literal('play_daily'), game: gameChoice }),
  z.object({ type: z.literal('join_queue'), game: gameChoice, mode: queueMode }),
  z.object({ type: z.literal('leave_queue') }),
  /** On an onlooker's socket it goes to the other onlookers, and is the only request that is taken. */
  z.object({ type: z.literal('chat'), table: id, text: z.string().max(chatLength * 4) }),
  /** Asks for `changed` notices, until this socket closes or subscribes to something else. */
  z.object({ type: z.literal('subscribe'), topic: topic.or(z.array(topic).max(topic.options.length)).nullable() }),
])
export type ClubRequest = z.infer<typeof clubRequest>

export const chatLine = z.object({
  id: count,
  table: id,
  /** Null for a message from staff. */
  account: id.nullable(),
  name: z.string(),
  text: z.string(),
  at: count,
  byOnlooker: z.boolean(),
})
export type ChatLine = z.infer<typeof chatLine>

/** News for an account. A notice can be lost, so none is the only record of anything. */
export const clubNotice = z.discriminatedUnion('type', [
  seatedNotice,
  z.object({ type: z.literal('queue'), mode: queueMode, waiting: count }),
  z.object({ type: z.literal('queue_closed') }),
  /** The account's name, preferences, rating, penalties or appeals changed: read them again. */
  z.object({ type: z.literal('account_changed') }),
  z.object({ type: z.literal('chat'), line: chatLine }),
  z.object({ type: z.literal('rematch'), table: id, by: z.string() }),
  /** From staff: to everyone, or with `table` to that table's players. */
  z.object({ type: z.literal('announcement'), text: z.string(), table: id.optional() }),
  z.object({ type: z.literal('tournament_changed'), tournament: id }),
  /** What is under this path of the API has changed: read it again, if it is on the screen. */
  z.object({ type: z.literal('changed'), path: z.string() }),
])
export type ClubNotice = z.infer<typeof clubNotice>

/** Whether `lobby.targetScore`, and a tournament's, say what this game is played to. */
export const hasTarget = (game: NamedGame | undefined) => 'target' in Object(game?.schemas.options.parse({}))
