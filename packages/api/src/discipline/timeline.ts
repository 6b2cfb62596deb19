import { abandonCause, abandonKind, absenceReason, count, dropReport, faultCause, id, line } from '@seatkeeper/protocol'
import * as z from 'zod'

/** A seat that is in several states at once is shown in the first of these. */
const seatState = z.enum(['gone', 'disconnected', 'autoplay', 'background', 'connected'])
export type SeatState = z.infer<typeof seatState>

const timelineSpan = z.object({
  state: seatState,
  from: count,
  until: count,
  /** Why the seat was disconnected, as the server saw it. */
  reason: absenceReason.optional(),
  /** The round trip before the drop. */
  latency: count.optional(),
  /** How the client graded its line before the drop, and what carried it. */
  line: line.optional(),
})
export type TimelineSpan = z.infer<typeof timelineSpan>

const onSeat = { at: count, seat: count }

const timelineMark = z.discriminatedUnion('type', [
  /** `report` is the client's own claim. */
  z.object({ type: z.literal('returned'), ...onSeat, report: dropReport.optional() }),
  z.object({ type: z.literal('expired'), ...onSeat }),
  /** `move` holds only what everyone at the table saw. */
  z.object({ type: z.literal('stood_in'), ...onSeat, move: z.string() }),
  z.object({ type: z.literal('abandoned'), ...onSeat, cause: abandonCause, kind: abandonKind }),
  z.object({ type: z.literal('kicked'), ...onSeat }),
  z.object({ type: z.literal('dealt'), at: count, scores: z.array(z.int()) }),
  z.object({ type: z.literal('fault'), at: count, cause: faultCause }),
  z.object({ type: z.literal('graced'), at: count, why: z.enum(['fault', 'pause', 'dropped_together']) }),
  z.object({ type: z.literal('paused'), at: count }),
  z.object({ type: z.literal('resumed'), at: count }),
])
export type TimelineMark = z.infer<typeof timelineMark>

/** Every seat's connection, from the start of a match to some step. It holds no names, which can change or be erased. */
export const timeline = z.object({
  game: id,
  lowestWins: z.boolean(),
  from: count,
  until: count,
  limits: z.object({ decision: count, disconnection: count, total: count }),
  /** By seat. A bot has no account and no spans. `timeAway` is how much of the total is spent. */
  seats: z.array(z.object({ account: id.nullable(), score: z.int(), timeAway: count, spans: z.array(timelineSpan) })),
  marks: z.array(timelineMark),
})
export type Timeline = z.infer<typeof timeline>
