import { randomUUID } from 'node:crypto'
import type { FastifyReply } from 'fastify'
import type { Context } from '../context.ts'
import type { Prisma } from '../generated/prisma/client.ts'
import { LoginCookie } from '../http/login-cookie.ts'
import type { Database } from '../storage/storage.ts'
import { hashOf, newToken } from './tokens.ts'

/** The longest that browsers keep a cookie, in seconds. Every visit renews it. */
const cookieAge = 400 * 24 * 60 * 60

/** Who is asking. `account` and `login` are ids. */
export interface Caller {
  account: string
  name: string
  login: string
  token: string
  registered: boolean
}

export class Logins {
  readonly cookie: LoginCookie
  private readonly db: Database

  constructor(
    context: Pick<Context, 'environment' | 'storage'>,
    private readonly events: { onLoginsEnded(logins: string[]): void },
  ) {
    this.db = context.storage.db
    this.cookie = new LoginCookie(context, 'seatkeeper_login', { sameSite: 'lax' })
  }

  /** Only the token's hash is stored. */
  async begin(accountId: string, reply: FastifyReply): Promise<void> {
    const token = newToken()
    await this.db.login.create({ data: { id: randomUUID(), accountId, tokenHash: hashOf(token) } })
    this.renew({ token }, reply)
  }

  renew({ token }: Pick<Caller, 'token'>, reply: FastifyReply): void {
    this.cookie.set(reply, token, cookieAge)
  }

  /** Of several logins that a browser holds, the latest. */
  async authenticate(cookieHeader: string | undefined): Promise<Caller | undefined> {
    const tokens = new Map(this.cookie.tokensIn(cookieHeader).map((token) => [hashOf(token), token]))
    if (tokens.size === 0) return undefined
    const login = await this.db.login.findFirst({
      where: { tokenHash: { in: [...tokens.keys()] }, account: { deletedAt: null } },
      orderBy: { createdAt: 'desc' },
      include: { account: true },
    })
    const token = login && tokens.get(login.tokenHash)
    if (!token) return undefined
    const { id, name, nameKey } = login.account
    return { account: id, name, login: login.id, token, registered: nameKey !== null }
  }

  async end(where: Prisma.LoginWhereInput): Promise<void> {
    const ids = (await this.db.login.findMany({ where, select: { id: true } })).map(({ id }) => id)
    if (ids.length === 0) return
    await this.db.login.deleteMany({ where: { id: { in: ids } } })
    this.events.onLoginsEnded(ids)
  }
}
