import type { Instant } from '@seatkeeper/protocol'
import { Cron } from 'croner'
import ms from 'ms'
import type { Series } from '../../platform/generated/prisma/client.ts'

/** The date in a zone, such as 2027-03-28. Later days sort later. */
export const dayIn = (timeZone: string, at: Instant) => new Intl.DateTimeFormat('sv-SE', { timeZone }).format(at)

const dayOf = (utc: Date) => utc.toISOString().slice(0, 10)

export const dayAfter = (day: string, days = 1) => dayOf(new Date(Date.parse(day) + days * ms('1d')))

/** A time that the clocks skip comes as much later as they jump. Of one that they repeat, this is the first. */
export function instantIn(timezone: string, day: string, time = '00:00'): Date {
  const at = new Cron(`${day}T${time}:00`, { timezone }).getOnce()
  if (!at) throw new Error(`${day} ${time} is no time`)
  return at
}

export interface Occurrence {
  day: string
  at: Date
}

export type Schedule = Pick<Series, 'weekdays' | 'week' | 'time'>

/** Without end, from `firstDay` on. The dates are found apart from the zone, so each comes exactly once. */
export function* occurrences(
  { weekdays, week, time }: Schedule,
  zone: string,
  firstDay: string,
): Generator<Occurrence> {
  const nth = week === 'every' ? '' : `#${week === 'last' ? 'L' : week}`
  const dates = new Cron(`0 12 * * ${weekdays.map((weekday) => `${weekday}${nth}`).join()}`, { timezone: 'UTC' })
  for (let noon = dates.nextRun(new Date(firstDay)); noon; noon = dates.nextRun(noon)) {
    yield { day: dayOf(noon), at: instantIn(zone, dayOf(noon), time) }
  }
}
