import * as z from 'zod'
import type { Duration } from './values.ts'

export const transportName = z.enum(['webtransport', 'websocket', 'polling'])
export type Transport = z.infer<typeof transportName>

/** How a client grades its own line, from best to worst. */
export const lineQuality = z.enum(['good', 'fair', 'poor'])
export type LineQuality = z.infer<typeof lineQuality>

/** What a client says of its line. It is shown to people, and never decides a verdict. */
export const line = z.object({ quality: lineQuality, transport: transportName.optional() })
export type Line = z.infer<typeof line>

/** From this round trip on, a line is no longer good. */
export const slowRoundTrip: Duration = 300

/** How long a silence may last on a line with this round trip: time for a packet to be lost twice, up to double. */
export function stretched(timeout: Duration, roundTrip: Duration): Duration {
  return roundTrip < slowRoundTrip ? timeout : timeout + Math.min(timeout, 4 * roundTrip)
}
