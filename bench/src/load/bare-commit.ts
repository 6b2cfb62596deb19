import { randomBytes } from 'node:crypto'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Duration } from '@seatkeeper/protocol'
import { openDatabase } from '@seatkeeper/store'
import { createTestDatabase, repositoryRoot } from '@seatkeeper/testkit'
import { median } from 'simple-statistics'
import type { Engine } from '../contender.ts'
import { quietMoves, quietPause } from './measure.ts'

const insert = { name: 'insert', text: `INSERT INTO "Step" VALUES ('table', $1, 1, 1, $2)` }

/** The median time to commit one row of a step's size, at the pace of a quiet table. */
export async function timeBareCommit(engine: Engine): Promise<Duration> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'seatkeeper-bench-'))
  const postgres = engine === 'postgres' ? await createTestDatabase() : undefined
  const worker = join(repositoryRoot, 'dist/server/embedded.worker.js')
  const options = { worker, timeout: 10_000, upkeepEvery: 600_000, log: console }
  const database = await openDatabase({ DATA_DIR, DATABASE_URL: postgres?.url }, options)
  try {
    const times: Duration[] = []
    while (times.length < quietMoves) {
      await quietPause()
      const start = performance.now()
      await database.runFirst(insert, [times.length, randomBytes(200)])
      times.push(performance.now() - start)
    }
    return median(times)
  } finally {
    await database.close()
    await postgres?.drop()
    await rm(DATA_DIR, { recursive: true })
  }
}
