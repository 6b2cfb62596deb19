import { existsSync } from 'node:fs'
import { readdir, readFile, rm, statfs, writeFile } from 'node:fs/promises'
import { join as path } from 'node:path'
import { backupsApi } from '@seatkeeper/api/admin'
import { StaffClient } from '@seatkeeper/api/headless'
import { createTestDatabase, postgresUrl, TestServer } from '@seatkeeper/testkit'
import { describe, expect, onTestFinished, vi } from 'vitest'
import { DiskImage, missingForDiskImages } from '../hosts/disk-image.ts'
import { doctor } from '../hosts/doctor.ts'
import { briskMatches, finish, password, playIntoTrick, privateMatch, test } from './scenario.ts'

const reason = 'A test'
const patient = { ...briskMatches, modes: { casual: { decision: '10m' } } }

/** A backup runs at the lowest priority, so on a busy machine it takes minutes. */
const inTheEnd = (check) => vi.waitUntil(check, { timeout: 500_000, interval: 100 })

async function club(backups, options = {}) {
  const server = await TestServer.launch({ settings: { ...patient, backups }, ...options })
  onTestFinished(() => server.close())
  const admin = await StaffClient.join(server.url, await server.adminLink(), { name: 'Root', password })
  const folder = path(server.env.DATA_DIR, 'backups')
  const rows = async () => (await admin.call(backupsApi.list, {})).rows
  return {
    server,
    admin,
    folder,
    rows,
    files: async () => (await readdir(folder).catch(() => [])).sort((a, b) => a.localeCompare(b)),
    configure: (changed) => writeFile(server.env.CONFIG_FILE, JSON.stringify({ ...patient, backups: changed })),
    /** The latest, once there are so many and none is running. */
    ended: (count) =>
      inTheEnd(async () => [await rows()].find((all) => all.length === count && all[0].state !== 'running')?.[0]),
  }
}

describe('scheduled backups', { timeout: 900_000 }, () => {
  test('one that is due is taken in mid-trick, outlasts a stop and a crash, restores, and is not due again at a restart', async ({
    join,
  }) => {
    const { server, admin, folder, rows, files, configure, ended } = await club({})
    const dueIn = async () => (await admin.call(backupsApi.schedule, {})).nextAt - Date.now()
    expect(await dueIn()).toBeGreaterThan(10 * 60_000)
    const players = await privateMatch(join, server)
    await playIntoTrick(players)
    await configure({ afterStart: '1s' })
    const isUnderWay = async () => (await files()).some((name) => name.startsWith('scratch'))

    await server.stop().then(() => server.start())
    await inTheEnd(isUnderWay)
    expect(await admin.attempt(backupsApi.start, { reason })).toMatchObject({ detail: 'backup_running' })
    expect(await server.stop(), server.output).toBe(0)
    expect(await files()).toEqual([])

    await server.start()
    await inTheEnd(isUnderWay)
    await server.kill().then(() => server.start())
    const { file } = await ended(2)
    expect(await rows()).toMatchObject([
      { state: 'good', staffName: null },
      { state: 'failed', failure: 'interrupted' },
    ])
    expect(await files()).toEqual([file])

    await server.stop().then(() => server.start())
    expect(await dueIn()).toBeGreaterThan(23 * 3_600_000)
    expect((await doctor(server.env)).codes).toContain('backup_recent')

    const SECRET = await readFile(path(server.env.DATA_DIR, 'secret.key'), 'utf8')
    const restored = await TestServer.launch({ settings: patient, backup: path(folder, file), env: { SECRET } })
    onTestFinished(() => restored.close())
    expect((await new StaffClient(restored.url, admin.cookie).call(backupsApi.list, {})).total).toBe(0)
    await finish(await Promise.all(players.map(({ login }) => join(restored, login))))
  })

  test.skipIf(!postgresUrl)(
    'on PostgreSQL they are off, "Back up now" rotates only its own files, and one that does not restore is not kept',
    async () => {
      const database = await createTestDatabase()
      onTestFinished(() => database.drop())
      const { server, admin, folder, files, ended } = await club({ keep: 1 }, { databaseUrl: database.url })
      expect((await admin.call(backupsApi.schedule, {})).nextAt).toBeNull()
      async function backUpNow(count) {
        await inTheEnd(async () => !('refused' in (await admin.attempt(backupsApi.start, { reason }))))
        return ended(count)
      }
      const first = await backUpNow(1)
      expect(first).toMatchObject({ state: 'good', staffName: 'Root' })
      const lookAlike = 'checked-2001-01-01T000000Z-00000000.backup.gz'
      await writeFile(path(folder, lookAlike), 'The host’s own')
      const second = await backUpNow(2)
      await inTheEnd(() => !existsSync(path(folder, first.file)))

      // It can be written, and breaks a key of the schema that it is restored into.
      await database.query(`ALTER TABLE "Login" DROP CONSTRAINT "Login_accountId_fkey"`)
      await database.query(`INSERT INTO "Login" (id, "tokenHash", "accountId") VALUES ('a', 'b', 'nobody')`)
      expect(await backUpNow(3)).toMatchObject({
        state: 'failed',
        detail: expect.stringContaining('Login_accountId_fkey'),
      })
      expect(await files()).toEqual([lookAlike, second.file])
      expect((await doctor(server.env)).troubles).toEqual(['backup_failed'])
    },
  )

  test.skipIf(missingForDiskImages().length > 0)(
    'on a disk image, a backup gives way when the disk fills, none starts without room, and the doctor says so',
    async () => {
      const disk = new DiskImage(700)
      onTestFinished(() => disk.remove())
      const env = { DATA_DIR: path(disk.path, 'data') }
      const { server, admin, files, ended } = await club({ leaveFreeMegabytes: 300 }, { env })
      async function fillUntil(megabytes) {
        const { bavail, bsize } = await statfs(disk.path)
        await writeFile(path(disk.path, `ballast-${megabytes}`), Buffer.alloc(bavail * bsize - megabytes * 2 ** 20))
      }
      expect((await doctor(server.env)).troubles).toEqual([])

      await admin.call(backupsApi.start, { reason })
      await inTheEnd(async () => (await files()).length > 0)
      await fillUntil(200)
      expect(await ended(1)).toMatchObject({ failure: 'no_room' })
      expect(await files()).toEqual([])

      await fillUntil(60)
      await admin.call(backupsApi.start, { reason })
      expect(await ended(2)).toMatchObject({ failure: 'no_room', detail: expect.stringMatching(/^\d\d MB is free/) })
      expect((await doctor(server.env)).troubles).toEqual([
        'disk_nearly_full',
        'backup_failed',
        'disk_too_small_for_backup',
      ])
      await rm(path(disk.path, 'ballast-200'))
      expect((await fetch(`${server.url}/readyz`)).status).toBe(200)
    },
  )
})
