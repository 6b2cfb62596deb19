import { pageSize } from '@seatkeeper/api/accounts'

export interface Slice {
  skip: number
  take: number
}
type Query<Row> = (slice: Slice) => Promise<Row[]>

/** Pages count from 1. */
export async function onePage<Row>(page: number, query: Query<Row>): Promise<{ items: Row[]; more: boolean }> {
  const rows = await query({ skip: (page - 1) * pageSize, take: pageSize + 1 })
  return { items: rows.slice(0, pageSize), more: rows.length > pageSize }
}

/** Reads in short queries, between which the moves of live tables can be stored. */
export async function everyRow<Row>(query: Query<Row>): Promise<Row[]> {
  const take = 50
  const rows: Row[] = []
  for (let skip = 0; rows.length === skip; skip += take) rows.push(...(await query({ skip, take })))
  return rows
}
