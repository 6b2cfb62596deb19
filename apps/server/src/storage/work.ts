import type { Instant } from '@seatkeeper/protocol'
import type { Prisma } from '../generated/prisma/client.ts'
import type { Database } from './storage.ts'

export type Transaction = Prisma.TransactionClient

/** A transaction in progress, which several features can write in. */
export interface Work {
  tx: Transaction
  at: Instant
  /** For writes that are gathered, and sent as one. */
  beforeCommit: (run: () => Promise<unknown>) => void
  /** For whatever must not happen if the transaction fails, or needs the database's other connections. */
  afterCommit: (run: () => unknown) => void
}

export async function transact<Result>(db: Database, at: Instant, run: (work: Work) => Promise<Result>) {
  const lastWrites: (() => Promise<unknown>)[] = []
  const sequels: (() => unknown)[] = []
  const result = await db.$transaction(async (tx) => {
    const outcome = await run({
      tx,
      at,
      beforeCommit: (write) => lastWrites.push(write),
      afterCommit: (sequel) => sequels.push(sequel),
    })
    for (const write of lastWrites) await write()
    return outcome
  })
  for (const sequel of sequels) await sequel()
  return result
}
