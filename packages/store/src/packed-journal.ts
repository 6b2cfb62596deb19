import type { KeyObject } from 'node:crypto'
import { promisify } from 'node:util'
import { brotliCompress, brotliDecompress, constants } from 'node:zlib'
import type { GameTypes, Step } from '@seatkeeper/table'
import { type Label, type SealedRow, sealBytes, unseal, unsealBytes } from './sealing.ts'

const compress = promisify(brotliCompress)
const decompress = promisify(brotliDecompress)

/** The highest qualities save a sixth more, for ten times the work. */
const quality = 7

/** Numbers and times are kept apart, each as its difference from the one before. That saves a quarter. */
interface Columns<G extends GameTypes> {
  seq: number[]
  at: number[]
  rest: Omit<Step<G>, 'seq' | 'at'>[]
}

export function toColumns<G extends GameTypes>(steps: Step<G>[]): Columns<G> {
  const differences = (name: 'seq' | 'at') => steps.map((step, index) => step[name] - (steps[index - 1]?.[name] ?? 0))
  return { seq: differences('seq'), at: differences('at'), rest: steps.map(({ seq: _seq, at: _at, ...rest }) => rest) }
}

function fromColumns<G extends GameTypes>(columns: Columns<G>): Step<G>[] {
  let [seq, at] = [0, 0]
  return columns.rest.map((rest, index) => {
    seq += columns.seq[index] ?? 0
    at += columns.at[index] ?? 0
    return { seq, at, ...rest }
  })
}

/** Compressed first, since what is sealed does not compress. That runs in Node's thread pool, and holds up no move. */
export async function pack(key: KeyObject, label: Label, value: object): Promise<Buffer> {
  const json = Buffer.from(JSON.stringify(value))
  const params = { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_SIZE_HINT]: json.length }
  return sealBytes(key, label, await compress(json, { params }))
}

export async function unpack<Value>(key: KeyObject, row: SealedRow): Promise<Value> {
  return JSON.parse((await decompress(unsealBytes(key, row, row.sealed))).toString())
}

/** A whole journal is either a row for each step, or one packed row. */
export async function stepsIn<G extends GameTypes>(key: KeyObject, rows: SealedRow[]): Promise<Step<G>[]> {
  if (rows[0]?.kind === 'packed steps') return fromColumns<G>(await unpack(key, rows[0]))
  return rows.map((row) => unseal<Step<G>>(key, row, row.sealed))
}
