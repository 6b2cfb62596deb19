import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream'
import { createGunzip } from 'node:zlib'
import { StartupError } from '@seatkeeper/store/startup-error'
import split from 'split2'
import * as z from 'zod'

// A backup is gzipped lines of JSON: a header, then batches of rows.

const header = z.object({
  seatkeeperBackup: z.literal(1),
  release: z.string(),
  takenAt: z.string(),
  /** Of the key that seals its journals. */
  fingerprint: z.string(),
  migrations: z.array(z.string()),
  /** How many rows follow, by table. */
  rows: z.record(z.string(), z.int()),
})
export type Header = z.infer<typeof header>

const batch = z.object({ table: z.string(), rows: z.array(z.unknown()) })

/** For a file's name. */
export const fileStamp = (at: Date) => `${at.toISOString().slice(0, 19).replaceAll(':', '')}Z`

export const rowsIn = ({ rows }: Header) => Object.values(rows).reduce((sum, count) => sum + count, 0)

/** Not by `readline`, which from Node 24 also ends a line at U+2028. A failure reaches the reader through the last stream. */
const linesOf = (file: string): AsyncIterable<string> =>
  pipeline(createReadStream(file), createGunzip(), split(), () => {})

/** Gives each batch as its line too, so that the database reads numbers that JavaScript would round. */
export async function* batchesOf(file: string): AsyncGenerator<{ table: string; count: number; line: string }> {
  let isHeader = true
  for await (const line of linesOf(file)) {
    if (!isHeader) {
      const { table, rows } = batch.parse(JSON.parse(line))
      yield { table, count: rows.length, line }
    }
    isHeader = false
  }
}

async function headerOf(file: string): Promise<Header> {
  for await (const line of linesOf(file)) {
    const first = header.safeParse(JSON.parse(line))
    if (first.success) return first.data
    break
  }
  throw new Error('it is not a backup that this release can read')
}

/** Reads the whole file, so that a damaged one is refused before anything is touched. */
export async function verify(file: string): Promise<Header> {
  try {
    const found = await headerOf(file)
    const missing = new Map(Object.entries(found.rows))
    for await (const { table, count } of batchesOf(file)) missing.set(table, (missing.get(table) ?? 0) - count)
    if ([...missing.values()].some((count) => count !== 0)) throw new Error('its rows do not match its header')
    return found
  } catch (error) {
    throw StartupError.from(`Nothing was changed, because ${file} is not a whole backup`, error)
  }
}
