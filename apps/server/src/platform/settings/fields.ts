import ms, { type StringValue } from 'ms'
import * as z from 'zod'

const expected = 'must be a duration with its unit, such as 500ms, 90s, 5m, 24h or 7d'
const units = ['d', 'h', 'm', 's'] as const

function durationText(length: number): string {
  const unit = units.find((unit) => length > 0 && length % ms(`1${unit}`) === 0) ?? 'ms'
  return `${length / ms(`1${unit}`)}${unit}`
}

/** Text in the file, and milliseconds in the program. A bare number is refused, since its unit would be a guess. */
export const duration = z.codec(
  z
    .string(expected)
    .regex(/\d.*[a-z]\s*$/i, expected)
    .meta({ format: 'duration' }),
  z.int(expected).min(0, expected).max(ms('3650d'), 'must be at most 3650d'),
  {
    decode: (text) => Math.round(ms(text.trim() as StringValue)),
    encode: durationText,
  },
)

export const positiveDuration = duration.refine((length) => length > 0, 'must be longer than zero')
/** For a length that goes straight to one of Node's timers, which fire at once when given more. */
export const timerDuration = positiveDuration.refine((length) => length <= ms('24d'), 'must be at most 24d')
export const positiveCount = z.int().min(1)

/** Text for players to read. PostgreSQL can store neither a NUL nor half of a surrogate pair. */
export const prose = (most: number) =>
  z
    .string('must be a text')
    .overwrite((typed) => typed.replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '').trim())
    .max(most, `must be at most ${most} characters`)

/** A group of settings that all have defaults, so that the file may leave it out. */
export function section<Shape extends Record<string, z.ZodDefault | z.ZodPrefault>>(shape: Shape) {
  const group = z.strictObject(shape)
  return group.prefault({} as z.input<typeof group>)
}
