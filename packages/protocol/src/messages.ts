import * as z from 'zod'
import { closeCode, refusal } from './codes.ts'
import { command } from './commands.ts'
import { line } from './line.ts'
import { timing } from './policy.ts'
import { notice, reply, request } from './requests.ts'
import { abandonCause, count, dropReason, id } from './values.ts'

export const protocolVersion = 1

/**
 * Socket.IO's `auth`. Each page load has an id, and each of its connections a rising number.
 * With `watch`, the socket is an onlooker's at that table, and never holds a seat. `compact` asks for shorter steps.
 */
export const handshake = z.object({
  protocol: z.int(),
  page: id,
  connection: count,
  watch: id.optional(),
  compact: z.boolean().optional(),
})
export type Handshake = z.infer<typeof handshake>

/**
 * How strongly a page asks for the seat. A `retry` displaces only a page that has gone, a `load` or a `click` any other
 * page of the same login, and `confirm` ("Play here") another login too.
 */
export const claim = z.enum(['retry', 'load', 'click', 'confirm'])
export type Claim = z.infer<typeof claim>

/** The client's own account of a drop. It is recorded as a claim, and never decides anything. */
export const dropReport = z.object({ reason: dropReason, attempts: count.max(1e6), duration: count.max(2e9) })
export type DropReport = z.infer<typeof dropReport>

const latency = count.max(60_000)

export const clientMessage = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('restore'),
    /** Echoed in the answer, so that a late answer to an earlier question is recognised. */
    ask: count,
    table: id.optional(),
    seq: count.optional(),
    claim,
    hidden: z.boolean(),
    report: dropReport.optional(),
  }),
  z.object({
    type: z.literal('beat'),
    sentAt: count,
    hidden: z.boolean(),
    latency: latency.optional(),
    line: line.optional(),
  }),
  z.object({ type: z.literal('command'), command }),
  /** Asks for the steps after `seq`, or for the whole view without it. */
  z.object({ type: z.literal('sync'), seq: count.optional() }),
  z.object({ type: z.literal('request'), id, request }),
  /**
   * The page is about to close this socket by choice, so its loss says nothing about the server's network.
   * `closing` says what the beacon says, but arrives before the close, and no blocker stops it.
   */
  z.object({ type: z.literal('goodbye'), closing: z.boolean().optional() }),
])
export type ClientMessage = z.infer<typeof clientMessage>

/** One step, as one seat may see it. The events belong to `table` and the game. */
export const wireStep = z.object({ seq: count, at: count, events: z.array(z.unknown()) })
export type WireStep = z.infer<typeof wireStep>

/** Brings a client to `seq`, by the steps that it missed or by the whole view. */
export const catchUp = z.discriminatedUnion('by', [
  z.object({ by: z.literal('replay'), seq: count, hash: z.string(), steps: z.array(wireStep) }),
  z.object({ by: z.literal('view'), seq: count, view: z.unknown() }),
])
export type CatchUp = z.infer<typeof catchUp>

export const heldBy = z.enum(['other_page', 'other_login', 'other_login_in_tournament'])
export type HeldBy = z.infer<typeof heldBy>

/** How a player came to lose a seat. `unseated` is a waiting-room seat that was left or timed out. */
export const exit = z.discriminatedUnion('how', [
  z.object({
    how: z.literal('abandoned'),
    cause: abandonCause,
    mayReturn: z.boolean(),
    /** Why a seat that could be taken back no longer can. */
    closedBy: z.enum(['match_over', 'seat_taken']).optional(),
  }),
  z.object({ how: z.literal('kicked'), by: z.enum(['moderator', 'host']), reason: z.string().optional() }),
  z.object({ how: z.literal('unseated'), timedOut: z.boolean() }),
])
export type Exit = z.infer<typeof exit>

/** `seated`: the account plays there. `waiting`: the match waits for its one player, and may for days. */
export const whyTurnedAway = z.enum(['no_such_table', 'private', 'full', 'seated', 'waiting'])
export type WhyTurnedAway = z.infer<typeof whyTurnedAway>

/** Where the server says that a player is. */
export const place = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lobby') }),
  z.object({ kind: z.literal('seat'), table: id, catchUp }),
  z.object({ kind: z.literal('result'), table: id, view: z.unknown() }),
  z.object({ kind: z.literal('out'), table: id, exit }),
  z.object({ kind: z.literal('elsewhere'), table: id, heldBy }),
  /** The view follows as `synced`, which is the same for every onlooker, and so is encoded once. */
  z.object({ kind: z.literal('onlooker'), table: id }),
  z.object({ kind: z.literal('turned_away'), table: id, why: whyTurnedAway }),
])
export type Place = z.infer<typeof place>

export const serverMessage = z.discriminatedUnion('type', [
  z.object({ type: z.literal('restored'), ask: count, serverTime: count, timing, place }),
  /** The table is on another node: connect there. */
  z.object({ type: z.literal('redirect'), node: id }),
  /** The seat is no longer this connection's. */
  z.object({ type: z.literal('released'), place }),
  z.object({
    type: z.literal('beat'),
    sentAt: count,
    serverTime: count,
    stalled: z.boolean(),
    table: z.object({ seq: count, hash: z.string(), latencies: z.array(latency.nullable()) }).optional(),
  }),
  /** The database has stopped answering, or answers again. No clock runs meanwhile. */
  z.object({ type: z.literal('stalled'), stalled: z.boolean() }),
  /** `confirms` is set for the connection whose command in flight caused the step. */
  z.object({ type: z.literal('step'), ...wireStep.shape, confirms: count.optional() }),
  /** For a command that caused no step: it was refused, or had already taken effect. */
  z.object({ type: z.literal('answer'), client: id, number: count, refusal: refusal.optional() }),
  z.object({ type: z.literal('synced'), catchUp }),
  /** How many people watch the table. None do, until this says so. */
  z.object({ type: z.literal('onlookers'), count }),
  z.object({ type: z.literal('reply'), id, reply }),
  z.object({ type: z.literal('notice'), notice }),
  /** For a message too malformed to be answered in its own way. */
  z.object({ type: z.literal('refused'), refusal }),
  z.object({ type: z.literal('bye'), code: closeCode }),
])
export type ServerMessage = z.infer<typeof serverMessage>

export type MessageOf<Union extends { type: string }, Type extends Union['type']> = Extract<Union, { type: Type }>

/** The body of `POST /api/closing`, which a page sends by beacon as it is unloaded. */
export const closing = z.object({ table: id, page: id })
export type Closing = z.infer<typeof closing>
