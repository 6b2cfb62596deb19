import { randomUUID } from 'node:crypto'
import { batched, batchedRows } from '@seatkeeper/store'
import type { FastifyReply } from 'fastify'
import type { Storage } from '../../platform/database/storage.ts'
import type { Account, Prisma } from '../../platform/generated/prisma/client.ts'
import { LoginCookie } from '../../platform/http/login-cookie.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import { browserName } from './browser-name.ts'
import { hashOf, newToken } from './tokens.ts'

export interface LoginDependencies {
  environment: Environment
  storage: Storage
}

/** The longest that browsers keep a cookie, in seconds. Every visit renews it. */
const cookieAge = 400 * 24 * 60 * 60

/** How finely a login's last use is kept, so that few requests write. */
const usedEvery = 5 * 60_000

/** Who is asking. `account` and `login` are ids. */
export interface Caller {
  account: string
  name: string
  login: string
  token: string
  registered: boolean
  row: Account
}

type Found = Account & { login: string; tokenHash: string; since: Date; usedAt: Date }

export class Logins {
  readonly cookie: LoginCookie
  private readonly storage: Storage
  private readonly byTokenHash = this.finderBy('tokenHash', ({ tokenHash }) => tokenHash)
  private readonly byId = this.finderBy('id', ({ login }) => login)
  private readonly insert = batched(async (data: Prisma.LoginCreateManyInput[]) => {
    await this.storage.db.login.createMany({ data })
    return data
  })
  private readonly markUsed = batched(async (ids: string[]) => {
    await this.storage.db.login.updateMany({ where: { id: { in: ids } }, data: { lastUsedAt: new Date() } })
    return ids
  })

  constructor(
    deps: LoginDependencies,
    private readonly events: {
      onLoginBegun(reply: FastifyReply, login: string): Promise<void>
      onLoginEnded(account: string, login: string): void
    },
  ) {
    this.storage = deps.storage
    this.cookie = new LoginCookie(
      { key: deps.storage.key, publicUrl: deps.environment.PUBLIC_URL },
      'seatkeeper_login',
      { sameSite: 'lax' },
    )
  }

  /** Only the token's hash is stored. */
  async begin(accountId: string, reply: FastifyReply): Promise<void> {
    const token = newToken()
    const browser = browserName(reply.request.headers['user-agent'])
    const { id } = await this.insert({ id: randomUUID(), accountId, browser, tokenHash: hashOf(token) })
    this.renew({ token }, reply)
    await this.events.onLoginBegun(reply, id)
  }

  renew({ token }: Pick<Caller, 'token'>, reply: FastifyReply): void {
    this.cookie.set(reply, token, cookieAge)
  }

  /** Of several logins that a browser holds, the latest. */
  async authenticate(cookieHeader: string | undefined): Promise<Caller | undefined> {
    const tokens = new Map(this.cookie.tokensIn(cookieHeader).map((token) => [hashOf(token), token]))
    const found = (await Promise.all([...tokens.keys()].map(this.byTokenHash))).flat()
    const [latest] = found.sort((a, b) => +b.since - +a.since)
    const token = latest && tokens.get(latest.tokenHash)
    if (!token) return undefined
    // A guest has one login, and is shown no list.
    if (latest.nameKey !== null && Date.now() - +latest.usedAt >= usedEvery) await this.markUsed(latest.login)
    const { id, name, nameKey } = latest
    return { account: id, name, login: latest.login, token, registered: nameKey !== null, row: latest }
  }

  /** The account as it is now, unless the login has ended. */
  async accountOf(login: string): Promise<Account | undefined> {
    return (await this.byId(login))[0]
  }

  async end(where: Prisma.LoginWhereInput): Promise<void> {
    const { login, sighting } = this.storage.db
    const ended = await login.findMany({ where, select: { id: true, accountId: true, browserHash: true } })
    if (ended.length === 0) return
    // A restriction binds the browsers that were lately seen, so ending a login from elsewhere must not be a way out.
    const OR = ended.flatMap(({ accountId, browserHash: hash }) => (hash ? { accountId, hash } : []))
    await sighting.updateMany({ where: { OR }, data: { lastSeenAt: new Date() } })
    await login.deleteMany({ where: { id: { in: ended.map(({ id }) => id) } } })
    for (const { id, accountId } of ended) this.events.onLoginEnded(accountId, id)
  }

  private finderBy(column: 'id' | 'tokenHash', keyOf: (found: Found) => string) {
    const statement = {
      name: `find logins by ${column}`,
      // The limit keeps it to two index lookups for each key, whatever the planner believes of the tables' sizes.
      text: `
        SELECT found.* FROM unnest($1::text[]) AS asked, LATERAL (
          SELECT "Account".*, "Login".id AS login, "tokenHash", "Login"."createdAt" AS since,
            coalesce("lastUsedAt", "Login"."createdAt") AS "usedAt"
          FROM "Login" JOIN "Account" ON "Account".id = "accountId"
          WHERE "Login"."${column}" = asked AND "deletedAt" IS NULL LIMIT 1
        ) AS found`,
    }
    return batchedRows((keys) => this.storage.runPrepared<Found>(statement, [keys]), keyOf)
  }
}
