import type { AbandonSummary } from '@seatkeeper/api/admin'
import type { Timeline, TimelineSpan } from '@seatkeeper/api/discipline'
import type { AbandonCause, AbsenceReason, DropReport } from '@seatkeeper/protocol'

const howByReason: Record<AbsenceReason, AbandonSummary['how']> = {
  heartbeat_timeout: 'silent',
  page_closed: 'closed',
  app_background: 'background',
  no_show: 'no_show',
  autoplay: 'idle',
  socket_error: 'cut',
  network_change: 'cut',
  server_close: 'cut',
  kicked: 'cut',
}

const isAway = (span: TimelineSpan | undefined) => span?.state === 'disconnected' || span?.state === 'autoplay'

/** Everyone who is matched starts disconnected, for the moment that their page takes to sit down. */
const isArrival = (span: TimelineSpan, next: TimelineSpan | undefined) =>
  span.reason === 'no_show' && next !== undefined

function standingOf({ seats, lowestWins }: Timeline, seat: number): AbandonSummary['standing'] {
  const losses = seats.map(({ score }) => (lowestWins ? score : -score))
  const own = losses[seat] ?? 0
  const others = losses.filter((_, index) => index !== seat)
  if (own > Math.max(...others)) return { place: 'last', by: own - Math.max(...others) }
  if (own < Math.min(...others)) return { place: 'first', by: Math.min(...others) - own }
  return null
}

/** What the server saw of an abandon, in short. The client's claim is passed along, and decides none of it. */
export function summariseAbandon(
  timeline: Timeline,
  seat: number,
  cause: AbandonCause,
  claim: DropReport | null,
): AbandonSummary {
  const seated = (timeline.seats[seat]?.spans ?? []).filter(({ state }) => state !== 'gone')
  const spans = seated.filter((span, index) => !isArrival(span, seated[index + 1]))
  const absences = spans.filter((span, index) => isAway(span) && !isAway(spans[index - 1])).length
  const lastAbsence = spans.slice(spans.findLastIndex((span) => !isAway(span)) + 1)

  let how = howByReason[lastAbsence.at(-1)?.reason ?? 'autoplay']
  if (cause === 'total' && absences > 1) how = 'repeated'
  if (cause === 'left') how = 'left'
  return {
    how,
    absences,
    latency: lastAbsence.findLast(({ latency }) => latency !== undefined)?.latency ?? null,
    standing: standingOf(timeline, seat),
    fault: timeline.marks.some(({ type }) => type === 'fault'),
    claim,
  }
}
