import { count } from '@seatkeeper/protocol'
import * as z from 'zod'
import { nothing, reading } from './endpoint.ts'
import { type FindingCode, findings } from './findings.ts'

export const finding = z.object({
  code: z.enum(Object.keys(findings) as [FindingCode, ...FindingCode[]]),
  /** For the blanks in its words. */
  values: z.record(z.string(), z.union([z.string(), z.number()])),
})
export type Finding = z.infer<typeof finding>

/** What only the admin's browser can tell. */
export const browserFacts = z.object({
  origin: z.string().max(300).optional(),
  /** How far its clock is ahead of the server's, in milliseconds. */
  clockAhead: z.coerce.number().optional(),
  webSocket: z.enum(['opened', 'failed']).optional(),
})
export type BrowserFacts = z.infer<typeof browserFacts>

export const healthApi = {
  read: reading('/health', 'admin', 'Check what hosts often get wrong', browserFacts, z.array(finding)),
  time: reading('/health/time', 'admin', 'The server’s clock', nothing, z.object({ now: count })),
}
