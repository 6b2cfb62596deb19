import { createHmac, type KeyObject } from 'node:crypto'
import { batched } from '@seatkeeper/store'
import type { FastifyReply } from 'fastify'
import { LRUCache } from 'lru-cache'
import type { Database } from '../../platform/database/storage.ts'
import { Prisma } from '../../platform/generated/prisma/client.ts'
import { LoginCookie } from '../../platform/http/login-cookie.ts'
import { networkOf } from '../../platform/http/network.ts'
import { bindBrowsers } from './browser-restrictions.ts'

/** The longest that browsers keep a cookie, in seconds. */
const cookieAge = 400 * 24 * 60 * 60

/** `browser` and `address` are keyed hashes. */
interface Visit {
  login: string
  browser: string
  address: string
}

/** Knows a browser by a cookie that outlasts its logins, and notes where each account is used. */
export class Browsers {
  private readonly cookie: LoginCookie
  /** By login. Every reconnection is a visit, and one like the last need not be written again. */
  private readonly noted = new LRUCache<string, string>({ max: 20_000, ttl: 10 * 60_000 })
  /** One request can end a login and begin another. */
  private readonly given = new WeakMap<FastifyReply, string>()
  private readonly note = batched((visits: Visit[]) => this.write(visits))

  constructor(
    private readonly db: Database,
    private readonly club: { key: KeyObject; publicUrl: string | undefined },
  ) {
    this.cookie = new LoginCookie(club, 'seatkeeper_browser', { sameSite: 'lax' })
  }

  /** Ties a login to its browser, which its account's running restrictions then bind. */
  async recognise(reply: FastifyReply, login: string): Promise<void> {
    const { headers, ip } = reply.request
    // A first token comes from the login, so tabs that ask at once are given the same one.
    const token = this.given.get(reply) ?? this.ownToken(headers.cookie) ?? this.signed(this.hash('first token', login))
    this.given.set(reply, token)
    this.cookie.set(reply, token, cookieAge)

    const visit = { login, browser: this.hash('browser', token), address: this.hash('address', networkOf(ip)) }
    if (this.noted.get(login) === visit.browser + visit.address) return
    await this.note(visit)
    this.noted.set(login, visit.browser + visit.address)
  }

  /** Call it before a login ends at its owner's wish. */
  recogniseLeaving(reply: FastifyReply, login: string): Promise<void> {
    this.noted.delete(login)
    return this.recognise(reply, login)
  }

  /** Other clubs on this host send theirs too, and only the signature tells them apart. */
  private ownToken(cookieHeader: string | undefined): string | undefined {
    return this.cookie.tokensIn(cookieHeader).find((token) => token === this.signed(token.split('.')[0] ?? ''))
  }

  private signed(value: string): string {
    return `${value}.${this.hash('signature', value)}`
  }

  private hash(purpose: string, value: string): string {
    return createHmac('sha256', this.club.key).update(`${purpose} ${value}`).digest('base64url').slice(0, 22)
  }

  private async write(visits: Visit[]): Promise<Visit[]> {
    const now = new Date()
    const visited = Prisma.sql`
      SELECT visit.*, "accountId"
      FROM jsonb_to_recordset(${JSON.stringify(visits)}::jsonb) AS visit(login text, browser text, address text),
        LATERAL (SELECT "accountId" FROM "Login" WHERE id = visit.login LIMIT 1) AS found`
    await this.db.$executeRaw`
      WITH visit AS (${visited}), tied AS (
        UPDATE "Login" SET "browserHash" = visit.browser FROM visit
        WHERE id = ANY(${visits.map(({ login }) => login)}) AND id = visit.login AND "browserHash" IS DISTINCT FROM visit.browser
      )
      INSERT INTO "Sighting" ("accountId", hash, kind, "lastSeenAt")
      SELECT DISTINCT "accountId", hash, kind::"SightingKind", ${now}::timestamptz
      FROM visit, LATERAL (VALUES (browser, 'browser'), (address, 'address')) AS seen(hash, kind)
      ORDER BY "accountId", hash
      ON CONFLICT ("accountId", hash) DO UPDATE SET "lastSeenAt" = excluded."lastSeenAt"`
    await bindBrowsers(this.db, Prisma.sql`SELECT "accountId", browser AS hash FROM (${visited}) AS visit`, now)
    return visits
  }
}
