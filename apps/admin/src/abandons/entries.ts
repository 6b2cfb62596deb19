import { type DropReport, defaultPolicy, type Instant } from '@seatkeeper/protocol'
import type { Timeline, TimelineMark, TimelineSpan } from '@seatkeeper/protocol/discipline'
import { card, duration } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { text } from './text.ts'

/** The default, since a stored timeline does not carry its table's rules. */
const promptArrival = defaultPolicy.presence.shownAfter

/** One line of a timeline in words. Without a seat, it is about the whole table. */
export interface Entry {
  at: Instant
  seat?: number
  line: string
  report?: DropReport
}

export const moveName = (move: string) => (move === 'pass' ? words.pass : card(move))

export function spanLine({ state, reason, from, until, latency }: TimelineSpan): string {
  return [
    words.seatStates[state],
    reason && words.absences[reason],
    text.lasting(duration(until - from)),
    latency !== undefined && text.latency(latency),
  ]
    .filter(Boolean)
    .join(' · ')
}

export function markLine(mark: TimelineMark): string {
  switch (mark.type) {
    case 'returned':
      return text.marks.returned
    case 'stood_in':
      return text.stoodIn(moveName(mark.move))
    case 'abandoned':
      return text.verdict(words.causes[mark.cause], words.kinds[mark.kind])
    case 'dealt':
      return text.dealt(mark.scores.join(' / '))
    case 'fault':
      return `${text.marks.fault}: ${words.faults[mark.cause]}`
    case 'graced':
      return text.graced[mark.why]
    default:
      return text[mark.type]
  }
}

/** Everyone who is matched starts disconnected, for the moment that their page takes to sit down. */
export const withoutArrival = (spans: TimelineSpan[]) =>
  spans.filter(
    ({ reason, from, until }, index) =>
      reason !== 'no_show' || until - from > promptArrival || spans[index + 1]?.state !== 'connected',
  )

export function entriesOf({ seats, marks }: Timeline): Entry[] {
  const absences = seats.flatMap(({ spans }, seat) =>
    withoutArrival(spans)
      .filter(({ state }) => state !== 'connected' && state !== 'gone')
      .map((span): Entry => ({ at: span.from, seat, line: spanLine(span) })),
  )
  return [...marks.map((mark): Entry => ({ ...mark, line: markLine(mark) })), ...absences].sort((a, b) => a.at - b.at)
}
