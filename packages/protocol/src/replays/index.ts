import * as z from 'zod'
import { count } from '../values.ts'

/** The answer of `GET /api/matches/:id/replay`: a journal's steps, whose events are opaque here. */
export const replay = z.object({
  steps: z.array(z.object({ seq: count, at: count, setup: z.unknown().optional(), events: z.array(z.unknown()) })),
})
export type Replay = z.infer<typeof replay>
