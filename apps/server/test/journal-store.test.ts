import { randomUUID } from 'node:crypto'
import { JournalStore } from '@seatkeeper/store'
import { afterAll, describe, expect, test } from 'vitest'
import { openStorage } from '../src/platform/database/storage.ts'
import { createLog } from '../src/platform/process/log.ts'
import { settingsSchema } from '../src/platform/settings/schema.ts'
import { createSite, engines } from './fixture.ts'
import { eventually } from './raw-socket.ts'

const entry = (table: string, seq: number, more = {}) => ({
  table,
  epoch: 1,
  step: { seq, at: 1_800_000_000_123, events: [{ type: 'moved', card: 'queen of spades' }], notes: [] },
  effects: [],
  ...more,
})

describe.each(engines)('the journal on %s', async (engine) => {
  const site = await createSite({ engine })
  const storage = await openStorage(site.environment, settingsSchema.parse({}).storage, createLog('silent'))
  afterAll(async () => {
    await storage.close()
    await site.remove()
  })
  const { db } = storage
  const journal = new JournalStore(storage, () => {})

  async function newTable(epoch = 1): Promise<string> {
    return (
      await db.gameTable.create({
        data: { id: randomUUID(), game: 'hearts', gameVersion: 1, mode: 'casual', ownerNode: 'main', epoch },
      })
    ).id
  }

  test('recovery reads the latest checkpoint and the steps after it, and a replay reads them all', async () => {
    const table = await newTable()
    const entries = [0, 1, 2, 3, 4].map((seq) => entry(table, seq, seq % 2 === 1 && { checkpoint: { after: seq } }))
    for (const next of entries) await journal.append([next])
    expect(await journal.load(table)).toEqual({ checkpoint: { after: 3 }, steps: [entries[4].step] })
    expect(await journal.loadAll(table)).toEqual(entries.map(({ step }) => step))
    expect(await journal.load('unknown')).toEqual({ checkpoint: null, steps: [] })
  })

  test('no card is stored in the clear', async () => {
    const tableId = await newTable()
    await journal.append([entry(tableId, 0, { checkpoint: { hand: 'queen of spades' } })])
    const rows = [
      ...(await db.step.findMany({ where: { tableId } })),
      ...(await db.checkpoint.findMany({ where: { tableId } })),
    ]
    expect(rows.map(({ sealed }) => Buffer.from(sealed).includes('queen'))).toEqual([false, false])
  })

  test('a batch sent twice is reported as stored, and its effects are kept once', async () => {
    const tableId = await newTable()
    const batch = [entry(tableId, 0, { effects: [{ type: 'started' }] })]
    expect([await journal.append(batch), await journal.append(batch)]).toEqual([new Set([tableId]), new Set([tableId])])
    expect(await db.pendingEffect.findMany({ where: { tableId } })).toMatchObject([
      { seq: 0, at: new Date(1_800_000_000_123), effects: [{ type: 'started' }] },
    ])
  })

  test('a former owner’s step fails alone, and leaves nothing', async () => {
    const [kept, lost] = [await newTable(), await newTable(2)]
    const stale = entry(lost, 0, { effects: [{ type: 'started' }], checkpoint: {} })
    expect(await journal.append([stale, entry(kept, 0)])).toEqual(new Set([kept]))
    expect(await journal.load(lost)).toEqual({ checkpoint: null, steps: [] })
    expect(await db.pendingEffect.count({ where: { tableId: lost } })).toBe(0)
  })

  test('a former owner does not take the new owner’s step for its own', async () => {
    const table = await newTable(2)
    await journal.append([entry(table, 0, { epoch: 2 })])
    expect(await journal.append([entry(table, 0)])).toEqual(new Set())
  })

  test('it is still written and read after a failed query, which costs the pool its connection', async () => {
    const table = await newTable()
    const entries = [0, 1].map((seq) => entry(table, seq))
    for (const next of entries) {
      expect(await journal.append([next])).toEqual(new Set([table]))
      expect((await journal.load(table)).steps.at(-1)).toEqual(next.step)
      await expect(
        db.gameTable.create({ data: { id: table, game: 'hearts', gameVersion: 1, mode: 'casual', ownerNode: 'main' } }),
      ).rejects.toThrow('Unique constraint')
    }
  })

  // The embedded database has one connection, so nothing happens side by side.
  test.runIf(engine === 'PostgreSQL')(
    'a write waits for a change of owner, and for no other update of its table',
    async () => {
      const id = await newTable()
      await db.$transaction(async (tx) => {
        await tx.gameTable.update({ where: { id }, data: { status: 'playing' } })
        expect(await journal.append([entry(id, 1)])).toEqual(new Set([id]))
      })

      const waiting = () =>
        db.$queryRaw`SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`
      const { late } = await db.$transaction(async (tx) => {
        await tx.gameTable.update({ where: { id }, data: { epoch: 2 } })
        const late = journal.append([entry(id, 2)])
        await eventually(async () => (await waiting()).length > 0)
        return { late }
      })
      expect(await late).toEqual(new Set())
    },
  )

  test('text that PostgreSQL’s JSON cannot hold fails no batch', async () => {
    const tableId = await newTable()
    await journal.append([entry(tableId, 0, { effects: [{ type: 'ended', reason: 'a\0b\ud800c😀' }] })])
    expect(await db.pendingEffect.findMany({ where: { tableId } })).toMatchObject([
      { effects: [{ reason: 'a\ufffdb\ufffdc😀' }] },
    ])
  })
})
