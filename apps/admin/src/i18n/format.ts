import type { Duration, Instant } from '@seatkeeper/protocol'
import { language } from '@seatkeeper/react/text'

const dates = (options: Intl.DateTimeFormatOptions) => {
  const format = new Intl.DateTimeFormat(language(), { ...options, hourCycle: 'h23' })
  return (at: Date | Instant) => format.format(at)
}

export const { timeZone } = Intl.DateTimeFormat().resolvedOptions()

const withZone = { hour: '2-digit', minute: '2-digit', second: '2-digit', timeZoneName: 'short' } as const

export const dateTime = dates({ year: 'numeric', month: 'short', day: 'numeric', ...withZone })
export const day = dates({ dateStyle: 'medium' })
export const timeOfDay = dates(withZone)
export const hourAndMinute = dates({ timeStyle: 'short' })
export const dayAndTime = dates({ month: 'short', day: 'numeric', hour: '2-digit', minute: '2-digit' })

/** A date of the club's, such as 2027-03-28, which the reader's own zone must not shift. */
export const calendarDate = (date: string) => dates({ dateStyle: 'medium', timeZone: 'UTC' })(new Date(date))

/** 0 is Sunday, as 1 January 2023 was. */
export const weekday = (index: number) => dates({ weekday: 'short', timeZone: 'UTC' })(Date.UTC(2023, 0, 1 + index))

export const number = (value: number) => value.toLocaleString(language(), { maximumFractionDigits: 1 })
export const signed = (value: number) => value.toLocaleString(language(), { signDisplay: 'exceptZero' })

const units = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
  ['second', 1000],
] as const

const inUnit = (value: number, unit: string) =>
  value.toLocaleString(language(), { style: 'unit', unit, unitDisplay: 'short', maximumFractionDigits: 1 })

/** In its two largest units, such as "1 min 30 sec". */
export function duration(length: Duration): string {
  if (length > 0 && length < 1000) return inUnit(Math.round(length), 'millisecond')
  if (length < 10_000) return inUnit(length / 1000, 'second')
  let rest = Math.round(length / 1000) * 1000
  const parts = units.flatMap(([unit, size]) => {
    const whole = Math.floor(rest / size)
    rest %= size
    return whole > 0 ? inUnit(whole, unit) : []
  })
  return parts.slice(0, 2).join(' ')
}

/** As m:ss. */
export function clock(length: Duration): string {
  const seconds = Math.max(0, Math.round(length / 1000))
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}
