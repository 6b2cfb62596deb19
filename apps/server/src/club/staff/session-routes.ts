import type { KeyObject } from 'node:crypto'
import { nameKey } from '@seatkeeper/api/accounts'
import { sessionApi } from '@seatkeeper/api/admin'
import { isRefusal, refuse } from '@seatkeeper/protocol'
import type { Database } from '../../platform/database/storage.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { RateLimits } from '../../platform/http/rate-limiter.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { PasswordGuard } from '../accounts/password-guard.ts'
import { hashPassword } from '../accounts/passwords.ts'
import { hashOf } from '../accounts/tokens.ts'
import type { AdminApi } from './admin-api.ts'
import { record } from './audit.ts'
import { isRecoveryToken } from './recovery.ts'
import { lockRoster } from './roster-lock.ts'
import type { SecondFactors } from './second-factors.ts'
import type { StaffLogins } from './staff-logins.ts'

export interface SessionDependencies {
  db: Database
  key: KeyObject
  settings: Settings
  rateLimits: RateLimits
}

const spentLink = refuse('not_found', 'link_spent')

export function sessionRoutes(
  admin: AdminApi,
  deps: SessionDependencies,
  logins: StaffLogins,
  factors: SecondFactors,
): void {
  const { db, key, settings, rateLimits } = deps
  const passwords = new PasswordGuard(logins, rateLimits, settings.limits, 'staff')

  async function grantOf(tx: Transaction, token: string) {
    if (await isRecoveryToken(tx, key, token)) {
      return { role: 'admin', name: null, recovery: true, reason: 'seatkeeper admin-link' } as const
    }
    const where = { tokenHash: hashOf(token), expiresAt: { gt: new Date() } }
    const invite = await tx.staffInvite.findUnique({ where, include: { staff: true } })
    if (!invite) return undefined
    const { role, name = null } = invite.staff ?? { role: invite.role }
    return { role, name, recovery: false, reason: invite.reason }
  }

  async function join(tx: Transaction, token: string, typedName: string, passwordHash: string) {
    await lockRoster(tx)
    const grant = await grantOf(tx, token)
    if (!grant) return spentLink
    const { role, recovery, reason } = grant
    const name = grant.name ?? typedName
    const where = { nameKey: nameKey(name) }
    if (!recovery && grant.name === null && (await tx.staff.findUnique({ where }))) return refuse('name_taken')

    await tx.staffInvite.deleteMany({ where: { OR: [{ tokenHash: hashOf(token) }, { staff: where }] } })
    // A link is also the way back from a lost phone, or from someone who took the account over.
    await tx.secondFactor.deleteMany({ where: { staff: where } })
    const staff = await tx.staff.upsert({
      where,
      create: { ...where, name, role, passwordHash },
      update: { role, passwordHash, disabledAt: null, logins: { deleteMany: {} }, apiTokens: { deleteMany: {} } },
    })
    await record(tx, staff, { action: recovery ? 'staff_recover' : 'staff_join', reason, detail: { role } })
    return staff
  }

  admin.serveAnyone(sessionApi.read, async (_input, staff) => ({
    staff,
    mustEnrol: staff !== null && logins.mustEnrol(staff),
    demo: settings.console.demo,
  }))

  admin.serveAnyone(sessionApi.logIn, async ({ name, password, code }, _staff, reply) => {
    const staff = await passwords.check(reply, name, password)
    if (isRefusal(staff)) return staff
    const refused = await factors.challenge(staff, code)
    if (refused) return refused
    await logins.begin(staff.id, reply)
    return staff
  })

  admin.serveAnyone(sessionApi.logOut, async (_input, _staff, reply) => {
    await logins.end(reply)
    return {}
  })

  admin.serveAnyone(sessionApi.readLink, async ({ token }) => (await grantOf(db, token)) ?? spentLink)

  admin.serveAnyone(sessionApi.join, async ({ token, name, password }, _staff, reply) => {
    // Asked twice, so that a stranger cannot make the server hash passwords.
    if (!(await grantOf(db, token))) return spentLink
    const passwordHash = await hashPassword(password)
    const staff = await db.$transaction((tx) => join(tx, token, name, passwordHash))
    if (!isRefusal(staff)) await logins.begin(staff.id, reply)
    return staff
  })
}
