import { verify } from '@node-rs/argon2'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import { nameKey } from '@seatkeeper/protocol/accounts'
import { adminPrefix, type StaffMember } from '@seatkeeper/protocol/admin'
import type { FastifyReply, FastifyRequest } from 'fastify'
import { hashOf, newToken } from '../accounts/tokens.ts'
import type { Context } from '../context.ts'
import { isOverHttps } from '../http/security.ts'

const cookie = 'seatkeeper_staff'

/** Apart from the players' logins in every way: another table, and a cookie that goes only to the console's API. */
export class StaffLogins {
  constructor(private readonly context: Context) {}

  private get db() {
    return this.context.storage.db
  }

  async withPassword(name: string, password: string): Promise<StaffMember | Refusal> {
    const staff = await this.db.staff.findUnique({ where: { nameKey: nameKey(name), disabledAt: null } })
    return staff && (await verify(staff.passwordHash, password)) ? staff : refuse('wrong_password')
  }

  async begin(staffId: string, reply: FastifyReply): Promise<void> {
    const token = newToken()
    const now = new Date()
    const expiresAt = new Date(now.getTime() + this.context.settings.console.login)
    const logins = { deleteMany: { expiresAt: { lte: now } }, create: { tokenHash: hashOf(token), expiresAt } }
    await this.db.staff.update({ where: { id: staffId }, data: { lastLoginAt: now, logins } })
    const secure = isOverHttps(reply.request, this.context.environment.PUBLIC_URL)
    reply.setCookie(cookie, token, {
      path: adminPrefix,
      httpOnly: true,
      sameSite: 'strict',
      secure,
      expires: expiresAt,
    })
  }

  /** Read afresh for every request, so that a change of role holds at once, on every node. */
  async authenticate(request: FastifyRequest): Promise<StaffMember | null> {
    const token = request.cookies[cookie]
    if (!token) return null
    return this.db.staff.findFirst({
      where: { disabledAt: null, logins: { some: { tokenHash: hashOf(token), expiresAt: { gt: new Date() } } } },
      select: { id: true, name: true, role: true },
    })
  }

  async end(reply: FastifyReply): Promise<void> {
    await this.db.staffLogin.deleteMany({ where: { tokenHash: hashOf(reply.request.cookies[cookie] ?? '') } })
    reply.clearCookie(cookie, { path: adminPrefix })
  }
}
