import { pipeline, Readable } from 'node:stream'
import { BoundedQueue } from '@seatkeeper/store'
import { stringify } from 'csv-stringify'
import type { FastifyReply } from 'fastify'

/** Small, because moves wait while the embedded database answers a batch. */
const batchSize = 50
/** However many exports run, they read one batch at a time. One whose reader is slow holds up no other. */
const batches = new BoundedQueue({ atOnce: 1 })

type Order = 'asc' | 'desc'
type Sorted<Sort extends string> = { id: string | number } & Record<Sort, unknown>
type Cell = string | number | boolean | Date | null | undefined

interface Batch {
  /** To be combined with the export's own filter. */
  after: object
  take: number
  orderBy: object[]
}

/** In the list's own order. Each batch continues from the last row, so rows added meanwhile shift nothing. */
async function* inOrder<Sort extends string, Row extends Sorted<Sort>>(
  { sort, order }: { sort: Sort; order: Order },
  find: (batch: Batch) => Promise<Row[]>,
): AsyncGenerator<Row> {
  const [beyond, from] = order === 'asc' ? ['gt', 'gte'] : ['lt', 'lte']
  const seen = new Set<unknown>()
  let after = {}
  for (;;) {
    const rows = await batches.run(() => find({ after, take: batchSize, orderBy: [{ [sort]: order }, { id: order }] }))
    yield* rows
    const last = rows[batchSize - 1]
    if (!last) return
    const value = last[sort]
    const laterId = { id: { [beyond]: last.id } }
    if (value instanceof Date) {
      after = { [sort]: { [from]: value }, OR: [{ [sort]: { [beyond]: value } }, laterId] }
    } else {
      // Every other column has few values, and Prisma cannot compare those of an enum.
      for (const row of rows) seen.add(row[sort])
      after = { OR: [{ [sort]: value, ...laterId }, { [sort]: { notIn: [...seen] } }] }
    }
  }
}

/** Streams a list of the console, read in batches. */
export function csvOf<Sort extends string, Row extends Sorted<Sort>>(
  reply: FastifyReply,
  { name, zone, ...sorting }: { name: string; zone: string; sort: Sort; order: Order },
  find: (batch: Batch) => Promise<Row[]>,
  columns: Record<string, (row: Row) => Cell>,
): Readable {
  return csvOfRows(reply, { name, zone }, inOrder(sorting, find), columns)
}

/**
 * Streams an export at the pace of its reader. The byte order mark is how Excel knows that it is UTF-8.
 * `(zone)` in a column's title becomes the zone's name.
 */
export function csvOfRows<Row>(
  reply: FastifyReply,
  { name, zone = 'UTC' }: { name: string; zone?: string },
  rows: Iterable<Row> | AsyncIterable<Row>,
  columns: Record<string, (row: Row) => Cell>,
): Readable {
  async function* lines() {
    yield Object.keys(columns).map((title) => title.replace('(zone)', `(${zone})`))
    for await (const row of rows) yield Object.values(columns).map((cell) => cell(row))
  }
  // Sweden writes dates as spreadsheets everywhere read them.
  const times = new Intl.DateTimeFormat('sv-SE', { timeZone: zone, dateStyle: 'short', timeStyle: 'medium' })
  const csv = stringify({
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_string: true,
    cast: { date: (date) => times.format(date), boolean: (is) => (is ? 'yes' : 'no') },
  })
  reply.type('text/csv; charset=utf-8').header('content-disposition', `attachment; filename="${name}.csv"`)
  // A failure reaches Fastify through the stream that it is given.
  return pipeline(Readable.from(lines()), csv, () => {})
}
