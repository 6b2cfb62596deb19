import type { Timeline, TimelineMark, TimelineSpan } from '@seatkeeper/api/discipline'
import { type DropReport, defaultPolicy, type Instant } from '@seatkeeper/protocol'
import { describeLine } from '@seatkeeper/react'
import { moveName } from '../games/catalogue.ts'
import { duration } from '../i18n/format.ts'
import { words } from '../i18n/words.ts'
import { t } from './text.ts'

/** The default, since a stored timeline does not carry its table's rules. */
const promptArrival = defaultPolicy.presence.shownAfter

/** One line of a timeline in words. Without a seat, it is about the whole table. */
export interface Entry {
  at: Instant
  seat?: number
  line: string
  report?: DropReport
}

export function spanLine({ state, reason, from, until, latency, line }: TimelineSpan): string {
  return [
    words(`seatStates.${state}`),
    reason && words(`absences.${reason}`),
    t('lasting', { length: duration(until - from) }),
    latency !== undefined && t('latency', { ms: latency }),
    line && t('line', { line: describeLine(line) }),
  ]
    .filter(Boolean)
    .join(' · ')
}

export function markLine(game: string, mark: TimelineMark): string {
  switch (mark.type) {
    case 'returned':
      return t('marks.returned')
    case 'stood_in':
      return t('stoodIn', { moves: moveName(game, mark.move) })
    case 'abandoned':
      return t('verdict', { cause: words(`causes.${mark.cause}`), kind: words(`kinds.${mark.kind}`) })
    case 'dealt':
      return t('dealt', { scores: mark.scores.join(' / ') })
    case 'fault':
      return `${t('marks.fault')}: ${words(`faults.${mark.cause}`)}`
    case 'graced':
      return t(`graced.${mark.why}`)
    default:
      return t(mark.type)
  }
}

/** Everyone who is matched starts disconnected, for the moment that their page takes to sit down. */
export const withoutArrival = (spans: TimelineSpan[]) =>
  spans.filter(
    ({ reason, from, until }, index) =>
      reason !== 'no_show' || until - from > promptArrival || spans[index + 1]?.state !== 'connected',
  )

export function entriesOf({ game, seats, marks }: Timeline): Entry[] {
  const absences = seats.flatMap(({ spans }, seat) =>
    withoutArrival(spans)
      .filter(({ state }) => state !== 'connected' && state !== 'gone')
      .map((span): Entry => ({ at: span.from, seat, line: spanLine(span) })),
  )
  return [...marks.map((mark): Entry => ({ ...mark, line: markLine(game, mark) })), ...absences].sort(
    (a, b) => a.at - b.at,
  )
}
