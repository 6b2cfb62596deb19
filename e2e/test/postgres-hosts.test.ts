import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join as path } from 'node:path'
import { enterAsGuest } from '@seatkeeper/api/headless'
import { queryPostgres, runCommand, TestServer } from '@seatkeeper/testkit'
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest'
import { makeCertificate } from '../hosts/certificate.ts'
import { missingForOwnPostgres, pgBouncer, strictPostgres } from '../hosts/postgres.ts'
import { briskMatches, eventually, finish, playIntoTrick, privateMatch, read, test } from './scenario.ts'

const settings = { ...briskMatches, modes: { casual: { decision: '10m' } }, reconnect: { seatedEvery: '300ms' } }

describe.skipIf(missingForOwnPostgres().length > 0)('on a PostgreSQL in New York that takes only TLS', () => {
  let folder, postgres, pooler
  let databases = 0
  const urlOf = ({ port }, database, query = '', user = 'postgres') =>
    `postgres://${user}@localhost:${port}/${database}${query}`
  const sql = (database, text) => queryPostgres(urlOf(postgres, database, '?sslmode=no-verify'), text)

  beforeAll(async () => {
    folder = await mkdtemp(path(tmpdir(), 'seatkeeper-postgres-'))
    postgres = await strictPostgres(folder)
    await postgres.start()
    await eventually(() => sql('postgres', 'CREATE ROLE club LOGIN').catch(() => false))
    pooler = await pgBouncer(folder, postgres.port, ['postgres', 'club'])
    await pooler.start()
  })
  afterAll(async () => {
    await pooler?.kill()
    await postgres?.kill('SIGQUIT')
    await rm(folder, { recursive: true, force: true })
  })

  async function newDatabase(options = '') {
    await sql('postgres', `CREATE DATABASE club${++databases} ${options}`)
    return `club${databases}`
  }

  async function launch(databaseUrl, env = {}) {
    const server = await TestServer.launch({
      settings,
      databaseUrl,
      env: { SECRET: 'a key', TZ: 'Pacific/Chatham', ...env },
    })
    onTestFinished(() => server.close())
    return server
  }

  /** A match through `kill -9` and a backup, with its times checked against the database's own clock. */
  async function expectToWork(join, database, url, schema) {
    const server = await launch(url)
    const players = await privateMatch(join, server)
    await playIntoTrick(players)
    await server.kill()
    await server.start()
    await finish(players)
    const [match] = await eventually(async () => {
      const { items } = await read(server, players[0], '/api/me/matches')
      return items[0]?.place && items
    })
    expect(Math.abs(match.at - Date.now())).toBeLessThan(120_000)
    expect(
      await sql(database, `SELECT FROM ${schema}."Account" WHERE abs(extract(epoch FROM now() - "createdAt")) < 120`),
    ).toHaveLength(2)
    expect(await sql(database, `SELECT DISTINCT schemaname FROM pg_stat_user_tables`)).toEqual([{ schemaname: schema }])

    const backup = path(folder, `${database}.gz`)
    expect(await runCommand(server.env, 'backup', backup)).toMatchObject({ failed: false })
    await server.stop()
    expect(await runCommand(server.env, 'restore', backup, '--overwrite')).toMatchObject({ failed: false })
    expect(await sql(database, `SELECT FROM ${schema}."Account"`)).toHaveLength(2)
    expect(server.output).not.toContain('"level":50')
  }

  test('sslmode=require takes a private certificate, and ?schema= holds every table', async ({ join }) => {
    const database = await newDatabase()
    await expectToWork(join, database, urlOf(postgres, database, '?sslmode=require&schema=cards'), 'cards')
  })

  test('behind PgBouncer in transaction mode, in a schema named after the role', async ({ join }) => {
    const database = await newDatabase()
    await sql(database, 'CREATE SCHEMA club AUTHORIZATION club')
    await expectToWork(join, database, urlOf(pooler, database, '', 'club'), 'club')
  })

  test('a schema that a pooler cannot switch to is refused, with the mend', async () => {
    await expect(launch(urlOf(pooler, await newDatabase(), '?schema=cards'))).rejects.toThrow(
      'ALTER ROLE postgres SET search_path = "cards"',
    )
  })

  test('each sslmode does what it does for psql', async () => {
    const database = await newDatabase()
    const stranger = makeCertificate(folder, 'stranger').cert
    const outcomes = {}
    for (const query of [
      '',
      '?sslmode=allow',
      `?sslmode=verify-full&sslrootcert=${postgres.cert}`,
      '?sslmode=disable',
      '?sslmode=verify-full',
      `?sslmode=require&sslrootcert=${stranger}`,
      '?sslmode=require&sslaccept=strict',
      '?sslmode=verify-full&sslrootcert=system',
      '?sslmode=required',
    ]) {
      outcomes[query] = await launch(urlOf(postgres, database, query)).then(
        (server) => server.stop().then(() => 'works'),
        ({ message }) => /no encryption|self-signed|sslmode must be/.exec(message)?.[0] ?? message,
      )
    }
    expect(Object.values(outcomes)).toEqual([
      'works',
      'works',
      'works',
      'no encryption',
      ...Array(4).fill('self-signed'),
      'sslmode must be',
    ])
  })

  test('a club does not start empty in one schema while its data is in another, but a second club does', async () => {
    const database = await newDatabase()
    const first = await launch(urlOf(postgres, database))
    await enterAsGuest(first.url)
    await first.stop()
    const elsewhere = urlOf(postgres, database, '?schema=cards')
    await expect(launch(elsewhere)).rejects.toThrow("This club's data is in the schema public")
    await launch(elsewhere, { SECRET: 'another key' })
    expect(await sql(database, 'SELECT FROM cards."Account"')).toEqual([])
  })

  test('a database that cannot hold every name is refused before it is used', async () => {
    const database = await newDatabase(`ENCODING 'LATIN1' LOCALE 'C' TEMPLATE template0`)
    await expect(launch(urlOf(postgres, database))).rejects.toThrow('encoding is LATIN1')
  })
})
