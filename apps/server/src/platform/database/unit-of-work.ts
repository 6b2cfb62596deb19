import type { Instant } from '@seatkeeper/protocol'
import type { Query } from '@seatkeeper/store'
import type { Prisma } from '../generated/prisma/client.ts'
import type { Database } from './storage.ts'

export type Transaction = Prisma.TransactionClient

type Write<Row> = (tx: Transaction, rows: Row[]) => Promise<unknown>

/** A transaction in progress, which several features can write in. */
export interface UnitOfWork {
  tx: Transaction
  at: Instant
  /** Keeps a row back, so that `write` is called once with all of its rows. */
  gather: <Row>(write: Write<Row>, row: Row) => void
  /** Writes what has been gathered, for a query that must see it. The commit does so anyway. */
  flush: () => Promise<void>
  /** For whatever must not happen if the transaction fails, or needs the database's other connections. */
  afterCommit: (run: () => unknown) => void
}

export async function transact<Result>(db: Database, at: Instant, run: (work: UnitOfWork) => Promise<Result>) {
  const gathered = new Map<Write<never>, unknown[]>()
  const sequels: (() => unknown)[] = []
  const result = await db.$transaction(async (tx) => {
    async function flush(): Promise<void> {
      for (const [write, rows] of gathered) await write(tx, rows as never[])
      gathered.clear()
    }
    const outcome = await run({
      tx,
      at,
      gather: (write, row) => gathered.set(write, [...(gathered.get(write) ?? []), row]),
      flush,
      afterCommit: (sequel) => sequels.push(sequel),
    })
    await flush()
    return outcome
  })
  for (const sequel of sequels) await sequel()
  return result
}

/** Lets the store read inside a transaction. */
export function queryIn(tx: Transaction): Query {
  return (text, values) => tx.$queryRawUnsafe(text, ...values)
}
