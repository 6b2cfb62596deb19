import * as z from 'zod'

export const transportName = z.enum(['webtransport', 'websocket', 'polling'])
export type Transport = z.infer<typeof transportName>

/** How a client grades its own line, from best to worst. */
export const lineQuality = z.enum(['good', 'fair', 'poor'])
export type LineQuality = z.infer<typeof lineQuality>
