import { count, id } from '@seatkeeper/protocol'
import * as z from 'zod'

export const textLength = 500
export const pageSize = 25

/** PostgreSQL has no year 0, and reads no year of five digits in this form. */
const storable = z.date().min(new Date('0001-01-01T00:00:00Z')).max(new Date('9999-12-31T23:59:59.999Z'))

/** ISO 8601 on the wire, and a date at both ends. */
export const moment = z.codec(z.iso.datetime({ offset: true }), storable, {
  decode: (text) => new Date(text),
  encode: (date) => date.toISOString(),
})

/** A date in the club's time zone, such as 2027-03-28. */
export const calendarDay = z.iso.date('no_date').startsWith('2', 'no_date')

/** What staff type. PostgreSQL can store neither a NUL nor half of a surrogate pair. */
export const typedText = z
  .string()
  .overwrite((typed) => typed.replace(/(?![\n\t])[\p{Cc}\p{Cs}]/gu, '').trim())
  .max(textLength, 'text_too_long')

export const message = typedText.min(1, 'text_empty')

/** The body of every staff action. */
export const reasoned = z.object({ reason: typedText.min(1, 'reason_required') })

export const byId = z.object({ id })
export const reasonedById = reasoned.extend(byId.shape)

export const player = z.object({ id, name: z.string() })
export type Player = z.infer<typeof player>

/** Filters that many lists share. `player` is an id or part of a name; `from` is inclusive, and `to` is not. */
export const byPlayer = { player: typedText.optional() }
export const byTime = { from: moment.optional(), to: moment.optional() }

/** The query of a list. It is sorted by the first of `sorts` unless another is asked for. */
export function paging<const Sorts extends readonly [string, ...string[]]>(
  sorts: Sorts,
  order: 'asc' | 'desc' = 'desc',
) {
  return {
    page: z.coerce.number().int().min(1).max(1e6).default(1),
    sort: z.enum(sorts).prefault(sorts[0] as never),
    order: z.enum(['asc', 'desc']).default(order),
  }
}

export interface Page<Row> {
  rows: Row[]
  total: number
}

export function pageOf<Row extends z.ZodType>(row: Row) {
  return z.object({ rows: z.array(row), total: count })
}

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }))
  } catch {
    return false
  }
}

/** The query of an export: a list's own order, and the zone of its times. */
export function exporting<const Sorts extends readonly [string, ...string[]]>(sorts: Sorts) {
  const { sort, order } = paging(sorts)
  return { sort, order, zone: z.string().refine(isTimeZone, 'must be a time zone such as Europe/Paris').default('UTC') }
}

/** The answer of an export. */
export const csvFile = z.unknown().describe('CSV in UTF-8')
