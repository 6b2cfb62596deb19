import { type Page, pageSize } from '@seatkeeper/api/admin'

type Order = 'asc' | 'desc'

export interface Slice<Sort extends string> {
  skip: number
  take: number
  orderBy: { [Column in Sort | 'id']?: Order }[]
}

export const sliceOf = (page: number) => ({ skip: (page - 1) * pageSize, take: pageSize })

/** One page of a list. Ties are broken by id, so that no row shows on two pages. */
export async function pageFrom<Sort extends string, Row>(
  { page, sort, order }: { page: number; sort: Sort; order: Order },
  total: Promise<number>,
  find: (slice: Slice<Sort>) => Promise<Row[]>,
): Promise<Page<Row>> {
  const orderBy = [{ [sort]: order }, { id: order }] as Slice<Sort>['orderBy']
  return { total: await total, rows: await find({ ...sliceOf(page), orderBy }) }
}
