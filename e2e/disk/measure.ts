import { deepStrictEqual } from 'node:assert'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Entry } from '@seatkeeper/host'
import { JournalStore, openDatabase, Packer, type StoreDatabase } from '@seatkeeper/store'
import type { GameTypes } from '@seatkeeper/table'
import { createTestDatabase } from '@seatkeeper/testkit'
import type { Subject } from '@seatkeeper/testkit/sim'
import { migrationsFolder, workerFile } from '../../apps/server/src/platform/process/paths.ts'
import { subjects } from '../sim/registry.ts'
import { playedMatch } from './played-match.ts'

/** Means for one ended match. The bytes are those of its journal and checkpoint, with their indexes and TOAST. */
export interface DiskUse {
  game: string
  matches: number
  steps: number
  unpacked: number
  packed: number
  /** Microseconds of this process's CPU that packing and vacuuming it took. PostgreSQL's are not counted. */
  cpu: number
}

const matchesInRound = 2
/** Until the room that packing frees is being used again, as on a server that has run for a while. */
const roundsToSettle = 5
const roundsMeasured = 15

async function bytesOnDisk({ pool }: StoreDatabase): Promise<number> {
  const { rows } = await pool.query(`
    SELECT sum(pg_total_relation_size(name))::float8 AS bytes
    FROM unnest('{\\"Step\\",\\"Checkpoint\\",\\"PackedJournal\\"}'::regclass[]) AS name`)
  return rows[0].bytes
}

/** The steps go in together, since a commit for each would take minutes. Only the last checkpoint would remain. */
async function store(database: StoreDatabase, journal: JournalStore<GameTypes>, match: Entry<GameTypes>[]) {
  const { id, game } = match[0]?.step.setup ?? {}
  await database.pool.query(
    `INSERT INTO "GameTable" (id, game, "gameVersion", mode, status, "ownerNode", "endedAt")
     VALUES ($1, $2, $3, 'ranked', 'finished', 'main', 'epoch')`,
    [id, game?.id, game?.version],
  )
  await journal.append(match.slice(0, -1).map((entry) => ({ ...entry, checkpoint: undefined })))
  await journal.append(match.slice(-1))
}

/** The vacuum is the plain one that runs by itself. `FULL` would hide any room that is never used again. */
async function measureGame(database: StoreDatabase, game: string, subject: Subject<GameTypes>): Promise<DiskUse> {
  const journal = new JournalStore<GameTypes>(database, () => {})
  const packer = new Packer(database, console)
  const vacuum = () => database.pool.query('VACUUM "Step", "Checkpoint", "PackedJournal"')
  const play = (length: number) => Array.from({ length }, () => playedMatch(subject, { id: game, version: 1 }))
  const read = (id = '') => Promise.all([journal.load(id), journal.loadAll(id)])
  async function growthBy(work: () => Promise<void>): Promise<number> {
    const before = await bytesOnDisk(database)
    await work()
    return (await bytesOnDisk(database)) - before
  }

  let cpu = 0
  async function counted(work: () => Promise<unknown>): Promise<void> {
    const before = process.cpuUsage()
    await work()
    const { user, system } = process.cpuUsage(before)
    cpu += user + system
  }

  async function storeAndPack(matches: Entry<GameTypes>[][]): Promise<void> {
    for (let next = 0; next < matches.length; next += matchesInRound) {
      const round = matches.slice(next, next + matchesInRound)
      for (const match of round) await store(database, journal, match)
      const sample = round[0]?.[0]?.table
      const before = await read(sample)
      await counted(async () => {
        while (await packer.packSome(0));
      })
      deepStrictEqual(await read(sample), before)
      await counted(vacuum)
    }
  }

  const empty = () => database.pool.query('TRUNCATE "Step", "Checkpoint", "GameTable" CASCADE')
  const matches = play(roundsMeasured * matchesInRound)
  await empty()
  const unpacked = await growthBy(async () => {
    for (const match of matches) await store(database, journal, match)
    await vacuum()
  })
  await empty()
  await storeAndPack(play(roundsToSettle * matchesInRound))
  cpu = 0
  const packed = await growthBy(() => storeAndPack(matches))
  const mean = (total: number) => Math.round(total / matches.length)
  return {
    game,
    matches: matches.length,
    steps: mean(matches.flat().length),
    unpacked: mean(unpacked),
    packed: mean(packed),
    cpu: mean(cpu),
  }
}

/** On the embedded database, which needs the built server, or in a database that the user `postgres` creates. */
export async function measureDiskUse(postgres?: string): Promise<DiskUse[]> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'seatkeeper-disk-'))
  const created = postgres === undefined ? undefined : await createTestDatabase(postgres)
  let database: StoreDatabase | undefined
  try {
    const files = { migrations: migrationsFolder, worker: workerFile('embedded') }
    const options = { ...files, timeout: 60_000, upkeepEvery: 3_600_000, log: console }
    database = await openDatabase({ DATA_DIR, DATABASE_URL: created?.url }, options)
    const uses: DiskUse[] = []
    for (const [game, subject] of Object.entries(subjects)) uses.push(await measureGame(database, game, subject))
    return uses
  } finally {
    await database?.close()
    await created?.drop()
    await rm(DATA_DIR, { recursive: true, force: true })
  }
}
