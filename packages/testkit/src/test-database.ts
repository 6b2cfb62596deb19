import { randomUUID } from 'node:crypto'
import pg from 'pg'

export type Row = Record<string, unknown>

/** A PostgreSQL user who may create databases. Without it, tests on PostgreSQL are skipped. */
export const postgresUrl = process.env.TEST_DATABASE_URL

export async function queryPostgres(url: string, sql: string, values: unknown[] = []): Promise<Row[]> {
  const client = new pg.Client(url)
  await client.connect()
  try {
    return (await client.query<Row>(sql, values)).rows
  } finally {
    await client.end()
  }
}

export interface TestDatabase {
  url: string
  port: number
  /** The same database, reached through a proxy on this port. */
  urlThrough(port: number): string
  query(sql: string, values?: unknown[]): Promise<Row[]>
  drop(): Promise<void>
}

export async function createTestDatabase(userUrl = postgresUrl): Promise<TestDatabase> {
  if (!userUrl) throw new Error('TEST_DATABASE_URL is not set.')
  const name = `seatkeeper_test_${randomUUID().replaceAll('-', '')}`
  await queryPostgres(userUrl, `CREATE DATABASE ${name}`)
  const url = Object.assign(new URL(userUrl), { pathname: name })
  return {
    url: url.href,
    port: Number(url.port || 5432),
    urlThrough: (port) => Object.assign(new URL(url), { host: `127.0.0.1:${port}` }).href,
    query: (sql, values) => queryPostgres(url.href, sql, values),
    async drop() {
      await queryPostgres(userUrl, `DROP DATABASE ${name} WITH (FORCE)`)
    },
  }
}
