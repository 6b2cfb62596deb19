import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'
import { pageOf } from '../accounts/pages.ts'

/** Equal ratings share a rank. */
export const leader = z.object({ account: id, name: z.string(), rank: count, rating: count, matches: count })
export type Leader = z.infer<typeof leader>

/** The answer of `GET /api/leaderboard`. */
export const leaderboard = pageOf(leader).extend({ you: leader.nullable() })
export type Leaderboard = z.infer<typeof leaderboard>
