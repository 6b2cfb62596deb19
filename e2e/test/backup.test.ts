import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join as path } from 'node:path'
import { gunzipSync, gzipSync } from 'node:zlib'
import { enterAsGuest, logIn } from '@seatkeeper/api/headless'
import { createTestDatabase, postgresUrl, runCommand, TestServer } from '@seatkeeper/testkit'
import { afterAll, expect, onTestFinished } from 'vitest'
import { releaseFacts, unpackRelease } from './release-data.ts'
import { briskMatches, finish, playIntoTrick, privateMatch, test } from './scenario.ts'

const settings = { ...briskMatches, modes: { casual: { decision: '10m' } } }
const folder = await mkdtemp(path(tmpdir(), 'seatkeeper-backups-'))
afterAll(() => rm(folder, { recursive: true }))

async function launch(options) {
  const server = await TestServer.launch({ settings, ...options })
  onTestFinished(() => server.close())
  return server
}

async function newDatabase() {
  const database = await createTestDatabase()
  onTestFinished(() => database.drop())
  return database.url
}

async function backUp(server, name) {
  const { failed, stdout, stderr } = await runCommand(server.env, 'backup', path(folder, name))
  expect(failed, stderr).toBe(false)
  expect(stderr).toContain('Backing up: 100%')
  expect(stdout).toContain('cannot be restored without it')
  return path(folder, name)
}

const keyOf = async ({ env }) => ({ SECRET: await readFile(path(env.DATA_DIR, 'secret.key'), 'utf8') })

for (const [from, to] of [
  ['embedded', 'embedded'],
  ['embedded', 'on PostgreSQL'],
  ['on PostgreSQL', 'on PostgreSQL'],
]) {
  const needsPostgres = to !== 'embedded'
  test.skipIf(needsPostgres && !postgresUrl)(
    `a backup of a running server in mid-trick, ${from}, finishes the match ${to}`,
    async ({ join }) => {
      const original = await launch({ databaseUrl: from === 'embedded' ? undefined : await newDatabase() })
      const players = await privateMatch(join, original)
      await playIntoTrick(players)
      const backup = await backUp(original, `${from} to ${to}.gz`)
      expect((await readdir(original.env.DATA_DIR)).filter((name) => name.startsWith('snapshot'))).toEqual([])

      const restored = await launch({
        backup,
        env: await keyOf(original),
        databaseUrl: needsPostgres ? await newDatabase() : undefined,
      })
      const returned = await Promise.all(players.map(({ login }) => join(restored, login)))
      expect(returned.map(({ view }) => view.game)).toEqual(players.map(({ view }) => view.game))
      await finish(returned)
      await finish(players)
    },
  )
}

test('a restore refuses a damaged or newer backup, a wrong key, a running server and existing data, and changes nothing', {
  timeout: 180_000,
}, async () => {
  const server = await launch({})
  await enterAsGuest(server.url)
  await server.stop()
  const backup = await backUp(server, 'one guest.gz')
  await server.start()
  await enterAsGuest(server.url)

  async function expectRefused(message, args, env = {}) {
    const { failed, stderr } = await runCommand({ ...server.env, ...env }, ...args)
    expect([failed, stderr.trim().split('\n').length], stderr).toEqual([true, 1])
    expect(stderr).toContain(message)
  }
  await expectRefused('is locked by another server', ['restore', backup, '--overwrite'])
  await server.stop()
  await expectRefused('already exists', ['backup', backup])
  await expectRefused('Add --overwrite', ['restore', backup])
  await expectRefused('is not the one here', ['restore', backup, '--overwrite'], { SECRET: 'another' })
  await expectRefused('is missing', ['restore', backup], { DATA_DIR: path(folder, 'empty') })
  expect(await readdir(folder)).not.toContain('empty')

  const whole = await readFile(backup)
  const text = gunzipSync(whole).toString()
  for (const [message, bytes] of [
    ['is not a whole backup', whole.subarray(0, whole.length / 2)],
    ['is not a whole backup', whole.subarray(0, -4)],
    ['is not a whole backup', ''],
    ['do not match its header', gzipSync(text.split('\n').slice(0, -2).join('\n'))],
    ['from a newer release', gzipSync(text.replace('"migrations":[', '"migrations":["9999_future",'))],
  ]) {
    await writeFile(path(folder, 'damaged.gz'), bytes)
    await expectRefused(message, ['restore', path(folder, 'damaged.gz'), '--overwrite'])
  }
  expect(await server.query('SELECT FROM "Account"')).toHaveLength(2)

  expect(await runCommand(server.env, 'restore', backup, '--overwrite')).toMatchObject({ failed: false })
  expect(await server.query('SELECT FROM "Account"')).toHaveLength(1)

  await writeFile(path(server.env.DATA_DIR, 'database/global/pg_control'), '')
  expect((await runCommand(server.env, 'restore', backup, '--overwrite')).stderr).toContain('database.damaged-')
  expect(await server.query('SELECT FROM "Account"')).toHaveLength(1)
})

test('the embedded database is backed up before a migration, and that backup restores into the new schema', async () => {
  const { secret: SECRET, banned: name, password } = releaseFacts('0.1.0')
  const server = await launch({ fresh: true, env: { DATA_DIR: unpackRelease('0.1.0'), SECRET } })
  const backup = path(server.env.DATA_DIR, 'backups', 'before-0011_waiting_and_failures.backup.gz')
  expect(server.output).toContain(backup)
  const restored = await launch({ backup, env: { SECRET } })
  expect((await logIn(restored.url, { name, password })).me.ratings).toEqual({ hearts: 1450, 'dou-dizhu': 1500 })
})
