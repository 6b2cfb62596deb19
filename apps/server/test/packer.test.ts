import { randomBytes, randomUUID } from 'node:crypto'
import { UnreadableJournal } from '@seatkeeper/host'
import { JournalStore, Packer } from '@seatkeeper/store'
import { tidy } from '@seatkeeper/store/upkeep'
import ms from 'ms'
import { afterAll, beforeEach, describe, expect, test, vi } from 'vitest'
import { expire } from '../src/features/retention/expire.ts'
import { openStorage } from '../src/platform/database/storage.ts'
import { queryIn } from '../src/platform/database/unit-of-work.ts'
import { createLog } from '../src/platform/process/log.ts'
import { settingsSchema } from '../src/platform/settings/schema.ts'
import { createSite, engines } from './fixture.ts'
import { eventually } from './raw-socket.ts'

const settings = settingsSchema.parse({})
const silent = createLog('silent')
/** More than the packer reads at once. */
const length = 250
const statementsInOnePacking = 5

const entry = (table: string, seq: number, more = {}) => ({
  table,
  epoch: 1,
  step: { seq, at: seq, events: [{ type: 'moved', card: 'queen of spades', by: '南\0\ud800' }], notes: [] },
  effects: [],
  ...more,
})

describe.each(engines)('packing on %s', async (engine) => {
  const site = await createSite({ engine })
  const storage = await openStorage(site.environment, settings.storage, silent)
  afterAll(async () => {
    await storage.close()
    await site.remove()
  })
  const { db, pool, key } = storage
  const cache = new Map()
  const hot = { keep: (table, row) => cache.set(table, row), read: async (table) => cache.get(table) }
  const journal = new JournalStore(storage, () => {}, hot)
  const packer = new Packer(storage, silent)
  beforeEach(() => pool.query('TRUNCATE "Step", "Checkpoint", "PendingEffect", "GameTable" CASCADE'))

  async function newTable(more = {}, checkpointAt = length) {
    const row = { id: randomUUID(), game: 'hearts', gameVersion: 1, mode: 'casual', ownerNode: 'main' } as const
    const { id } = await db.gameTable.create({ data: { ...row, endedAt: new Date(), ...more } })
    const entries = Array.from({ length }, (_, index) => entry(id, index + 1))
    const checkpoint = { board: { game: {}, clock: {}, at: checkpointAt } }
    await journal.append(entries.filter(({ step }) => step.seq !== checkpointAt))
    if (checkpointAt) await journal.append([entry(id, checkpointAt, { checkpoint })])
    return id
  }

  const read = (id) => Promise.all([journal.load(id), journal.loadAll(id)])
  const rowsOf = (tableId) =>
    Promise.all([db.step, db.checkpoint, db.packedJournal].map((rows) => rows.count({ where: { tableId } })))
  const [unpacked, packed] = [
    [length, 1, 0],
    [0, 0, 1],
  ]
  const inAnHour = () => Date.now() + ms('1h')

  /** A packer whose every statement goes through `around`, with its number. */
  function packerWith(around) {
    let count = 0
    return new Packer({ key, pool: { query: (...given) => around(++count, () => pool.query(...given)) } }, silent)
  }

  test.each([
    ['its last step', length],
    ['an earlier step', 100],
    ['no step', 0],
  ])('a journal with a checkpoint at %s reads as before, whatever the cache holds', async (_case, checkpointAt) => {
    const id = await newTable({}, checkpointAt)
    const before = await read(id)
    expect(before.map((part) => (part.steps ?? part).length)).toEqual([length - checkpointAt, length])
    await packer.packSome(0)
    expect(await rowsOf(id)).toEqual(packed)
    expect(await read(id)).toStrictEqual(before)
    cache.clear()
    expect(await read(id)).toStrictEqual(before)
    expect(await db.$transaction((tx) => journal.loadAll(id, queryIn(tx)))).toStrictEqual(before[1])
  })

  test('a pack that was moved to another table does not open', async () => {
    const [from, to] = [await newTable(), await newTable()]
    await packer.packSome(0)
    const { steps } = await db.packedJournal.findUnique({ where: { tableId: from } })
    await db.packedJournal.update({ where: { tableId: to }, data: { steps } })
    await expect(journal.loadAll(to)).rejects.toThrow(UnreadableJournal)
  })

  test('a table waits until it has ended, is old enough, and has no effect left', async () => {
    const [live, young, owing] = [
      await newTable({ endedAt: null }),
      await newTable(),
      await newTable({ endedAt: new Date(0) }),
    ]
    await db.pendingEffect.create({ data: { tableId: owing, seq: length, at: new Date(), effects: [] } })
    await packer.packSome(ms('1h'))
    expect(await Promise.all([live, young, owing].map(rowsOf))).toEqual([unpacked, unpacked, unpacked])
    await db.pendingEffect.deleteMany()
    await packer.packSome(0)
    expect(await Promise.all([live, young, owing].map(rowsOf))).toEqual([unpacked, packed, packed])
    expect(await journal.append([entry(live, length + 1)])).toEqual(new Set([live]))
  })

  test('a step that is sent again counts as stored, and a former owner adds none', async () => {
    const id = await newTable()
    await db.gameTable.update({ where: { id }, data: { epoch: 2 } })
    const last = entry(id, length + 1, { epoch: 2, effects: [{ type: 'started' }] })
    await journal.append([last])
    await db.pendingEffect.deleteMany()
    await packer.packSome(0)

    for (const again of [last, entry(id, length)]) expect(await journal.append([again])).toEqual(new Set([id]))
    for (const late of [
      entry(id, length + 1),
      entry(id, length + 2, { epoch: 2, checkpoint: { board: { clock: {} } } }),
    ]) {
      expect(await journal.append([late])).toEqual(new Set())
    }
    expect([await rowsOf(id), await db.pendingEffect.count()]).toEqual([packed, 0])
  })

  test('between any two of its statements, readers find the whole journal and no step gets in', async () => {
    const id = await newTable()
    const before = await read(id)
    const seen = []
    await packerWith(async (_number, run) => {
      const result = await run()
      expect(await journal.append([entry(id, length + 1)])).toEqual(new Set())
      expect(await read(id)).toStrictEqual(before)
      seen.push(await rowsOf(id))
      return result
    }).packSome(0)
    expect(seen.findIndex(([steps]) => steps === 0) + 1).toBe(statementsInOnePacking)
  })

  const points = Array.from({ length: statementsInOnePacking }, (_, index) => index + 1)
  test.each(points.flatMap((point) => ['before', 'after'].map((when) => [when, point])))(
    'a failure %s statement %i loses nothing, and the work is finished later',
    async (when, point) => {
      const id = await newTable()
      const before = await read(id)
      const failing = packerWith(async (number, run) => {
        if (number !== point) return run()
        if (when === 'after') await run()
        throw new Error('The connection is lost')
      })
      await expect(failing.packSome(0)).rejects.toThrow('lost')
      expect(await read(id)).toStrictEqual(before)
      await packer.packSome(0, inAnHour())
      expect([await rowsOf(id), await read(id)]).toStrictEqual([packed, before])
    },
  )

  test('a pack that the database refuses deletes no step, and holds up no other table', async () => {
    const [refused, other] = [await newTable({ endedAt: new Date(0) }), await newTable()]
    await pool.query(`ALTER TABLE "PackedJournal" ADD CONSTRAINT jinx CHECK ("tableId" <> '${refused}')`)
    await expect(packer.packSome(0)).rejects.toThrow('jinx')
    await packer.packSome(0)
    await pool.query('ALTER TABLE "PackedJournal" DROP CONSTRAINT jinx')
    expect([await rowsOf(refused), await rowsOf(other)]).toEqual([unpacked, packed])
  })

  test('a damaged, newer or huge journal is left as it is, and looked at once an hour', async () => {
    const [damaged, newer, huge, sound] = [await newTable(), await newTable(), await newTable(), await newTable()]
    await db.step.updateMany({ where: { tableId: damaged, seq: 230 }, data: { sealed: Buffer.alloc(64) } })
    await db.checkpoint.update({ where: { tableId: newer }, data: { format: 99 } })
    await journal.append([entry(huge, 0, { step: { seq: 0, at: 0, notes: [randomBytes(5e6).toString('hex')] } })])
    const log = { warn: vi.fn() }
    const counting = new Packer(storage, log)
    for (let round = 0; round < 2; round++) await counting.packSome(0)
    expect(counting.counts).toEqual({ packed: 1, leftAlone: 3 })
    expect(log.warn.mock.calls.map(([{ table }]) => table)).toEqual([damaged, newer, huge])
    expect(await Promise.all([damaged, newer, huge, sound].map(rowsOf))).toEqual([
      unpacked,
      unpacked,
      [length + 1, 1, 0],
      packed,
    ])

    await db.checkpoint.update({ where: { tableId: newer }, data: { format: 1 } })
    await counting.packSome(0, inAnHour())
    expect([counting.counts, await rowsOf(newer)]).toEqual([{ packed: 2, leftAlone: 5 }, packed])
  })

  test('nodes share a backlog, a few tables in a round, while it is being read', async () => {
    const ids = await Promise.all(Array.from({ length: 16 }, () => newTable()))
    const before = await Promise.all(ids.map(read))
    const nodes = [1, 2, 3].map(() => new Packer(storage, silent))
    const round = Promise.all(nodes.map((node) => node.packSome(0)))
    for (let time = 0; time < 3; time++) expect(await Promise.all(ids.map(read))).toStrictEqual(before)
    await round
    expect(nodes.map(({ counts }) => counts.packed)).toEqual([5, 5, 5])
    expect(await packer.packSome(0)).toBe(false)
    expect([await db.packedJournal.count(), await db.step.count()]).toEqual([16, 0])
  })

  test.each([
    ['another node has packed it', () => packer.packSome(0, inAnHour()), packed],
    ['it has expired', () => expire(db, settings.retention, Date.now() + ms('1y')), [0, 0, 0]],
  ])('a packer that wakes after %s changes nothing', async (_case, meanwhile, rows) => {
    const id = await newTable()
    const frozen = packerWith(async (number, run) => {
      if (number === statementsInOnePacking) await meanwhile()
      return run()
    })
    await frozen.packSome(0)
    expect([await rowsOf(id), frozen.counts.packed]).toEqual([rows, 0])
  })

  // The embedded database has one connection, so nothing happens side by side.
  test.runIf(engine === 'PostgreSQL')('a pack that is committed during a sweep expires at the next', async () => {
    const id = await newTable()
    const sweep = () => expire(db, settings.retention, Date.now() + ms('1y'))
    const waiting = () =>
      db.$queryRaw`SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`
    const client = await pool.connect()
    await client.query('BEGIN')
    await new Packer({ key, pool: client }, silent).packSome(0)
    const racing = sweep()
    await eventually(async () => (await waiting()).length > 0)
    await client.query('COMMIT')
    client.release()
    await racing
    await sweep()
    expect(await rowsOf(id)).toEqual([0, 0, 0])
  })

  test.runIf(engine === 'embedded')(
    'upkeep frees the room of packed steps without waiting for their turn',
    async () => {
      await pool.query('VACUUM "Step"')
      await Promise.all(Array.from({ length: 25 }, () => newTable()))
      while (await packer.packSome(0));
      await pool.query('SELECT pg_stat_force_next_flush()')
      await tidy(pool)
      expect((await pool.query(`SELECT pg_relation_size('"Step"')::int AS bytes`)).rows).toEqual([{ bytes: 0 }])
    },
  )
})
