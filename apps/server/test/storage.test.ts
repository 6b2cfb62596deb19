import { createSecretKey, randomBytes } from 'node:crypto'
import fs from 'node:fs'
import { join } from 'node:path'
import { openDurablePglite } from '@seatkeeper/store/durable-pglite'
import { currentFormat, type Label, seal, unseal } from '@seatkeeper/store/sealing'
import { createTestDatabase, FaultProxy, postgresUrl } from '@seatkeeper/testkit'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { openStorage, type Storage } from '../src/platform/database/storage.ts'
import { createLog } from '../src/platform/process/log.ts'
import { migrationsFolder } from '../src/platform/process/paths.ts'
import { type Environment, readEnvironment } from '../src/platform/settings/environment.ts'
import { settingsSchema } from '../src/platform/settings/schema.ts'
import { type AppOptions, createSite } from './fixture.ts'

const migrations = fs.readdirSync(migrationsFolder).filter((name) => /^\d/.test(name))

async function site(options?: AppOptions): Promise<Environment> {
  const made = await createSite(options)
  onTestFinished(() => made.remove())
  return made.environment
}

async function using<Result>(environment: Environment, use: (storage: Storage) => Promise<Result>, storage = {}) {
  const opened = await openStorage(environment, settingsSchema.parse({ storage }).storage, createLog('silent'))
  try {
    return await use(opened)
  } finally {
    await opened.close()
  }
}

async function applied({ db }: Storage): Promise<string[]> {
  const rows = await db.$queryRaw<{ name: string }[]>`SELECT migration_name AS name FROM _prisma_migrations ORDER BY 1`
  return rows.map(({ name }) => name)
}

describe('migrations', () => {
  test.skipIf(!postgresUrl)('on PostgreSQL, servers that start together apply each one once', async () => {
    const environment = await site({ env: { SECRET: 'shared' } })
    expect(await Promise.all([1, 2, 3].map(() => using(environment, applied)))).toEqual([
      migrations,
      migrations,
      migrations,
    ])
  })

  test.each([
    ['from a newer release', `migration_name = '9999_future'`, 'from a newer release (it has migration 9999_future)'],
    ['whose migration has changed', `checksum = 'other'`, 'Migration 0001_core has changed'],
  ])('a database %s is refused', async (_case, change, message) => {
    const environment = await site()
    await using(environment, ({ db }) =>
      db.$executeRawUnsafe(`UPDATE _prisma_migrations SET ${change} WHERE migration_name = '0001_core'`),
    )
    await expect(using(environment, applied)).rejects.toThrow(message)
  })
})

describe('the embedded database', () => {
  test('every commit reaches the disk', async () => {
    const db = await openDurablePglite(join((await site({ engine: 'embedded' })).DATA_DIR, 'database'), {
      full() {},
      failed: expect.unreachable,
    })
    await db.exec('CREATE TABLE moves (card text)')
    const fsync = vi.spyOn(fs, 'fdatasyncSync')
    for (const card of ['2C', 'QS', 'AH']) {
      fsync.mockClear()
      await db.query('INSERT INTO moves VALUES ($1)', [card])
      expect(fsync).toHaveBeenCalled()
    }
    fsync.mockRestore()
    await db.close()
  })

  test('upkeep vacuums one table after another, and a failed transaction takes no other write with it', async () => {
    const check = async ({ db }: Storage) => {
      const create = (id: string, on: Pick<typeof db, 'account'> = db) => on.account.create({ data: { id, name: id } })
      const doomed = db.$transaction(async (tx) => {
        await create('undone', tx)
        await create('undone', tx)
      })
      await Promise.allSettled([create('before'), doomed, create('during')])
      expect((await db.account.findMany({ orderBy: { id: 'asc' } })).map(({ id }) => id)).toEqual(['before', 'during'])

      const vacuumed = () => db.$queryRaw<unknown[]>`SELECT 1 FROM pg_stat_user_tables WHERE last_vacuum IS NOT NULL`
      await expect.poll(async () => (await vacuumed()).length, { timeout: 30_000 }).toBeGreaterThan(2)
    }
    await using(await site({ engine: 'embedded' }), check, { upkeepEvery: '200ms' })
  })
})

test.skipIf(!postgresUrl)('on PostgreSQL, a query that is never answered fails, and the next one works', async () => {
  const database = await createTestDatabase()
  const proxy = await FaultProxy.start(database.port)
  onTestFinished(async () => {
    await proxy.close()
    await database.drop()
  })
  const environment = readEnvironment({ DATABASE_URL: database.urlThrough(proxy.port), SECRET: 'a key' })
  const check = async (storage: Storage) => {
    proxy.blackHole()
    expect(await storage.answers()).toBe(false)
    proxy.heal()
    await expect.poll(() => storage.answers(), { timeout: 30_000 }).toBe(true)
  }
  await using(environment, check, { timeout: '1s' })
})

describe('sealing', () => {
  const key = createSecretKey(randomBytes(32))
  const label: Label = { kind: 'step', tableId: 'table', seq: 7, format: currentFormat }
  const value = { hand: 'queen of spades' }
  const sealed = seal(key, label, value)

  test('a sealed value opens, shows nothing, and never looks the same twice', () => {
    expect(unseal(key, label, sealed)).toEqual(value)
    expect(sealed.includes('queen')).toBe(false)
    expect(seal(key, label, value)).not.toEqual(sealed)
  })

  test.each([{ kind: 'checkpoint' }, { tableId: 'other' }, { seq: 8 }, { format: 99 }] as const)(
    'it does not open under %j',
    (change) => {
      expect(() => unseal(key, { ...label, ...change }, sealed)).toThrow(/authenticate|unknown format 99/)
    },
  )

  test('it does not open with another key, or with any byte changed', () => {
    expect(() => unseal(createSecretKey(randomBytes(32)), label, sealed)).toThrow('authenticate')
    for (const damaged of sealed.keys()) {
      const bytes = sealed.map((byte, index) => (index === damaged ? byte ^ 1 : byte))
      expect(() => unseal(key, label, bytes)).toThrow('authenticate')
    }
  })
})
