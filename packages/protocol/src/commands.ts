import * as z from 'zod'
import { botLevel, count, id, pace } from './values.ts'

export const decisionTimeRange = { min: 5_000, max: 600_000 }

const isNestedWithin = (value: unknown, levels: number): boolean =>
  typeof value !== 'object' ||
  value === null ||
  (levels > 0 && Object.values(value).every((member) => isNestedWithin(member, levels - 1)))

/** A game's own. Nested without limit it would overflow the stack of whatever walks it, and so void the table. */
const gameValue = z.unknown().refine((value) => isNestedWithin(value, 32))

/** What the host of a private table may choose. `options` are the game's own. */
export const tableChoices = z.object({
  options: gameValue.optional(),
  botLevel: botLevel.optional(),
  decision: z.int().min(decisionTimeRange.min).max(decisionTimeRange.max).optional(),
})
export type TableChoices = z.infer<typeof tableChoices>

export const action = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), move: gameValue }),
  z.object({ type: z.literal('ready'), ready: z.boolean() }),
  z.object({ type: z.literal('autoplay'), on: z.boolean() }),
  /** For someone who plays alone: the decision clock and the stand-in. */
  z.object({ type: z.literal('timed'), on: z.boolean() }),
  /** For someone who plays alone at a private table: their last move, or the whole hand with the same cards. */
  z.object({ type: z.literal('take_back'), what: z.enum(['move', 'hand']) }),
  /** For someone who plays alone: how long the bots seem to think. */
  z.object({ type: z.literal('pace'), pace }),
  z.object({ type: z.literal('pause') }),
  z.object({ type: z.literal('resume') }),
  // Two ways out, so that leaving a waiting room can never arrive late and count as an abandon.
  z.object({ type: z.literal('stand_up') }),
  z.object({ type: z.literal('leave_match') }),
  // The host's
  z.object({ type: z.literal('configure'), choices: tableChoices }),
  z.object({ type: z.literal('start') }),
  z.object({ type: z.literal('allow_onlookers'), on: z.boolean() }),
  z.object({ type: z.literal('remove'), account: id }),
  z.object({ type: z.literal('admit'), account: id, seat: count }),
  z.object({ type: z.literal('decline'), account: id }),
])
export type Action = z.infer<typeof action>

export const command = z.object({
  table: id,
  /** The page that first issued the command. It stays the same when a later page sends it again. */
  client: id,
  number: z.int().min(1),
  decision: count,
  action,
})
export type Command = z.infer<typeof command>
