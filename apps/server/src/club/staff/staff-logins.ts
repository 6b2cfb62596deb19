import type { KeyObject } from 'node:crypto'
import { nameKey } from '@seatkeeper/api/accounts'
import { adminPrefix, type StaffMember } from '@seatkeeper/api/admin'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import type { FastifyReply, FastifyRequest } from 'fastify'
import type { Database } from '../../platform/database/storage.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import { LoginCookie } from '../../platform/http/login-cookie.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { isPassword } from '../accounts/passwords.ts'
import { hashOf, newToken } from '../accounts/tokens.ts'
import { apiTokenIn, holderOf } from './api-tokens.ts'
import { type StaffCaller, toCaller, withSecondFactor } from './staff-caller.ts'

export interface StaffLoginDependencies {
  db: Database
  key: KeyObject
  settings: Settings
  environment: Environment
}

/** Apart from the players' logins in every way: another table, and a cookie that goes only to the console's API. */
export class StaffLogins {
  private readonly cookie: LoginCookie

  constructor(private readonly deps: StaffLoginDependencies) {
    this.cookie = new LoginCookie({ key: deps.key, publicUrl: deps.environment.PUBLIC_URL }, 'seatkeeper_staff', {
      path: adminPrefix,
      sameSite: 'strict',
    })
  }

  private get db() {
    return this.deps.db
  }

  async withPassword(name: string, password: string, callerGone: AbortSignal): Promise<StaffMember | Refusal> {
    const staff = await this.db.staff.findUnique({ where: { nameKey: nameKey(name), disabledAt: null } })
    return staff && (await isPassword(staff.passwordHash, password, callerGone)) ? staff : refuse('wrong_password')
  }

  async begin(staffId: string, reply: FastifyReply): Promise<void> {
    const token = newToken()
    const now = new Date()
    const expiresAt = new Date(now.getTime() + this.deps.settings.console.login)
    const logins = { deleteMany: { expiresAt: { lte: now } }, create: { tokenHash: hashOf(token), expiresAt } }
    await this.db.staff.update({ where: { id: staffId }, data: { lastLoginAt: now, logins } })
    this.cookie.set(reply, token, Math.ceil(this.deps.settings.console.login / 1000))
  }

  /** Read afresh for every request, so that a change of role holds at once, on every node. */
  async authenticate(request: FastifyRequest): Promise<StaffCaller | null> {
    const apiToken = apiTokenIn(request.headers.authorization)
    if (apiToken) return holderOf(this.db, apiToken)
    const tokenHash = this.hashesIn(request)
    if (tokenHash.in.length === 0) return null
    const staff = await this.db.staff.findFirst({
      where: { disabledAt: null, logins: { some: { tokenHash, expiresAt: { gt: new Date() } } } },
      include: withSecondFactor,
    })
    return staff && toCaller(staff)
  }

  mustEnrol(staff: StaffCaller): boolean {
    return this.deps.settings.console.requireSecondFactor && !staff.hasSecondFactor
  }

  async endOthers(tx: Transaction, staffId: string, request: FastifyRequest): Promise<void> {
    await tx.staffLogin.deleteMany({ where: { staffId, tokenHash: { not: this.hashesIn(request) } } })
  }

  async end(reply: FastifyReply): Promise<void> {
    await this.db.staffLogin.deleteMany({ where: { tokenHash: this.hashesIn(reply.request) } })
    this.cookie.clear(reply)
  }

  private hashesIn({ headers }: FastifyRequest): { in: string[] } {
    return { in: this.cookie.tokensIn(headers.cookie).map(hashOf) }
  }
}
