import { type Refusal, refuse } from '@seatkeeper/protocol'
import { nameKey } from '@seatkeeper/protocol/accounts'
import { adminPrefix, type StaffMember } from '@seatkeeper/protocol/admin'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { isPassword } from '../accounts/passwords.ts'
import { hashOf, newToken } from '../accounts/tokens.ts'
import type { Context } from '../context.ts'
import { LoginCookie } from '../http/login-cookie.ts'

/** Apart from the players' logins in every way: another table, and a cookie that goes only to the console's API. */
export class StaffLogins {
  private readonly cookie: LoginCookie

  constructor(private readonly context: Context) {
    this.cookie = new LoginCookie(context, 'seatkeeper_staff', { path: adminPrefix, sameSite: 'strict' })
  }

  private get db() {
    return this.context.storage.db
  }

  async withPassword(name: string, password: string, callerGone: AbortSignal): Promise<StaffMember | Refusal> {
    const staff = await this.db.staff.findUnique({ where: { nameKey: nameKey(name), disabledAt: null } })
    return staff && (await isPassword(staff.passwordHash, password, callerGone)) ? staff : refuse('wrong_password')
  }

  async begin(staffId: string, reply: FastifyReply): Promise<void> {
    const token = newToken()
    const now = new Date()
    const expiresAt = new Date(now.getTime() + this.context.settings.console.login)
    const logins = { deleteMany: { expiresAt: { lte: now } }, create: { tokenHash: hashOf(token), expiresAt } }
    await this.db.staff.update({ where: { id: staffId }, data: { lastLoginAt: now, logins } })
    this.cookie.set(reply, token, Math.ceil(this.context.settings.console.login / 1000))
  }

  /** Read afresh for every request, so that a change of role holds at once, on every node. */
  async authenticate(request: FastifyRequest): Promise<StaffMember | null> {
    const tokenHash = this.hashesIn(request)
    if (tokenHash.in.length === 0) return null
    return this.db.staff.findFirst({
      where: { disabledAt: null, logins: { some: { tokenHash, expiresAt: { gt: new Date() } } } },
      select: { id: true, name: true, role: true },
    })
  }

  async end(reply: FastifyReply): Promise<void> {
    await this.db.staffLogin.deleteMany({ where: { tokenHash: this.hashesIn(reply.request) } })
    this.cookie.clear(reply)
  }

  private hashesIn({ headers }: FastifyRequest): { in: string[] } {
    return { in: this.cookie.tokensIn(headers.cookie).map(hashOf) }
  }
}
