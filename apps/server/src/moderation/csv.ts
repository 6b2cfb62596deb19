import { pipeline, Readable } from 'node:stream'
import { stringify } from 'csv-stringify'
import type { FastifyReply } from 'fastify'

/** Small, because moves wait while the embedded database answers a batch. */
const batchSize = 200

interface Dated {
  id: string | number
  at: Date
}

interface Batch<Row extends Dated> {
  /** To be combined with the export's own filter. */
  after: { at?: { lte: Date }; OR?: [{ at: { lt: Date } }, { id: { lt: Row['id'] } }] }
  take: number
  orderBy: [{ at: 'desc' }, { id: 'desc' }]
}

type Cell = string | number | boolean | Date | null | undefined

/** Each batch continues from the last row, so the last costs no more than the first. */
async function* newestFirst<Row extends Dated>(find: (batch: Batch<Row>) => Promise<Row[]>): AsyncGenerator<Row> {
  let after: Batch<Row>['after'] = {}
  for (;;) {
    const rows = await find({ after, take: batchSize, orderBy: [{ at: 'desc' }, { id: 'desc' }] })
    yield* rows
    const last = rows[batchSize - 1]
    if (!last) return
    after = { at: { lte: last.at }, OR: [{ at: { lt: last.at } }, { id: { lt: last.id } }] }
  }
}

/** Streams an export at the pace of its reader. The byte order mark is how Excel knows that it is UTF-8. */
export function csvOf<Row extends Dated>(
  reply: FastifyReply,
  name: string,
  columns: Record<string, (row: Row) => Cell>,
  find: (batch: Batch<Row>) => Promise<Row[]>,
): Readable {
  async function* lines() {
    yield Object.keys(columns)
    for await (const row of newestFirst(find)) yield Object.values(columns).map((cell) => cell(row))
  }
  const csv = stringify({
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    quoted_string: true,
    cast: { date: (date) => date.toISOString().replace('T', ' ').slice(0, 19), boolean: (is) => (is ? 'yes' : 'no') },
  })
  reply.type('text/csv; charset=utf-8').header('content-disposition', `attachment; filename="${name}.csv"`)
  // A failure reaches Fastify through the stream that it is given.
  return pipeline(Readable.from(lines()), csv, () => {})
}
