import { count, dropReason, transportName } from '@seatkeeper/protocol'
import * as z from 'zod'
import { browserFamily } from '../accounts/profile.ts'
import { reading } from './endpoint.ts'

export const dropsRange = z.enum(['24h', '7d', '30d'])

/** Of more than this, only the latest are counted. */
export const mostDropsCounted = 20_000

const dropCount = z.object({ drops: count, inOutage: count })
export type DropCount = z.infer<typeof dropCount>

/** The most frequent first. Null is unknown. */
const by = <Key extends z.ZodType>(key: Key) => z.array(dropCount.extend({ key }))

export const dropBreakdown = z.object({
  total: dropCount,
  byReason: by(dropReason),
  byTransport: by(transportName.nullable()),
  byBrowser: by(browserFamily.nullable()),
  timeZone: z.string(),
  /** From midnight in `timeZone`. */
  byHour: z.array(dropCount.extend({ outages: count })),
  outages: z.array(count),
})
export type DropBreakdown = z.infer<typeof dropBreakdown>

export const dropsApi = {
  read: reading(
    '/drops',
    'viewer',
    'Drops by reason, transport, browser and hour',
    z.object({ range: dropsRange.default('7d') }),
    dropBreakdown,
  ),
}
