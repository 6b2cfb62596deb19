import type { Duration, Instant } from '@seatkeeper/protocol'
import { language, locale } from './language.ts'

/** As m:ss. It rounds down, so that a countdown never promises time that is not there. */
export function formatCountdown(left: Duration): string {
  const seconds = Math.max(0, Math.floor(left / 1000))
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`
}

const units = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const

/** In the largest unit that measures it exactly: "90 seconds", "5 minutes". */
export function formatDuration(duration: Duration): string {
  const [unit, size] = units.find(([, size]) => duration > 0 && duration % size === 0) ?? ['second', 1000]
  return new Intl.NumberFormat(locale(), { style: 'unit', unit, unitDisplay: 'long' }).format(
    Math.round(duration / size),
  )
}

export function formatInstant(instant: Instant): string {
  return new Intl.DateTimeFormat(locale(), {
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  }).format(instant)
}

/** Chinese takes commas alone, since its "and" would run into a name or a number before it. */
export function formatList(items: string[]): string {
  return new Intl.ListFormat(locale(), { style: language() === 'en' ? 'long' : 'narrow' }).format(items)
}
