import { count } from '@seatkeeper/protocol'
import * as z from 'zod'
import { nothing, reading } from './endpoint.ts'
import { byId, moment, player } from './fields.ts'

const relatedAccount = player.extend({
  registered: z.boolean(),
  createdAt: moment,
  /** When it last used a browser or an address that the two share. */
  lastSeenAt: moment,
  sameBrowser: z.boolean(),
  sameAddress: z.boolean(),
})
export type RelatedAccount = z.infer<typeof relatedAccount>

/** Of the `matches` that one played while the other was playing too, they shared `together`; chance gives `expected`. */
const frequentPair = z.object({
  players: z.tuple([player, player]),
  matches: count,
  together: count,
  expected: z.number(),
})

const slowPlayer = z.object({ player, matches: count, moves: count, slowMoves: count })

export const evidenceApi = {
  related: reading(
    '/player/related',
    'viewer',
    'Other accounts that lately used the same browser or address, the same browser first',
    byId,
    z.object({ rows: z.array(relatedAccount), more: z.boolean() }),
  ),
  pairs: reading(
    '/patterns/pairs',
    'viewer',
    'Pairs who share ranked tables far more often than chance',
    nothing,
    z.array(frequentPair),
  ),
  slowPlayers: reading(
    '/patterns/slow-players',
    'viewer',
    'Players who nearly always use most of their clock',
    nothing,
    z.array(slowPlayer),
  ),
}
