import { count } from '@seatkeeper/protocol'
import * as z from 'zod'

/** The answer of `GET /api/matches/:id/replay`: a journal's steps, whose events are opaque here. */
export const replay = z.object({
  steps: z.array(z.object({ seq: count, at: count, setup: z.unknown().optional(), events: z.array(z.unknown()) })),
})
export type Replay = z.infer<typeof replay>
