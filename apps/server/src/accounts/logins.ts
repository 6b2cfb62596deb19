import { randomUUID } from 'node:crypto'
import { fastifyCookie } from '@fastify/cookie'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import type { FastifyRequest } from 'fastify'
import type { Prisma } from '../generated/prisma/client.ts'
import type { Database } from '../storage/storage.ts'
import { hashOf, newToken } from './tokens.ts'

export const loginCookie = 'seatkeeper_login'

/** Who is asking. `account` and `login` are ids. */
export interface Caller {
  account: string
  name: string
  login: string
  registered: boolean
}

export function tokenHashIn(cookieHeader: string | undefined): string | undefined {
  const token = fastifyCookie.parse(cookieHeader ?? '')[loginCookie]
  return token && hashOf(token)
}

export class Logins {
  constructor(
    private readonly db: Database,
    private readonly events: { onLoginsEnded(logins: string[]): void },
  ) {}

  /** Returns the token for the cookie. Only its hash is stored. */
  async begin(accountId: string): Promise<string> {
    const token = newToken()
    await this.db.login.create({ data: { id: randomUUID(), accountId, tokenHash: hashOf(token) } })
    return token
  }

  async authenticate(cookieHeader: string | undefined): Promise<Caller | undefined> {
    const tokenHash = tokenHashIn(cookieHeader)
    if (!tokenHash) return undefined
    const login = await this.db.login.findUnique({ where: { tokenHash }, include: { account: true } })
    if (!login || login.account.deletedAt) return undefined
    const { id, name, nameKey } = login.account
    return { account: id, name, login: login.id, registered: nameKey !== null }
  }

  /** Answers a request for whoever sent it, or refuses it if they are not logged in. */
  async asCaller<Answer>(
    request: FastifyRequest,
    answer: (caller: Caller) => Promise<Answer>,
  ): Promise<Answer | Refusal> {
    const caller = await this.authenticate(request.headers.cookie)
    return caller ? answer(caller) : refuse('unauthenticated')
  }

  async end(where: Prisma.LoginWhereInput): Promise<void> {
    const ids = (await this.db.login.findMany({ where, select: { id: true } })).map(({ id }) => id)
    if (ids.length === 0) return
    await this.db.login.deleteMany({ where: { id: { in: ids } } })
    this.events.onLoginsEnded(ids)
  }
}
