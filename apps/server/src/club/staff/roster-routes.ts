import { type Role, type StaffMember, staffApi } from '@seatkeeper/api/admin'
import { refuse } from '@seatkeeper/protocol'
import type { Database } from '../../platform/database/storage.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { Prisma } from '../../platform/generated/prisma/client.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { hashOf, newToken } from '../accounts/tokens.ts'
import type { AdminApi } from './admin-api.ts'
import { audited, type StaffAction } from './audit.ts'
import { pageFrom } from './list-paging.ts'
import { hasAdmin } from './recovery.ts'
import { lockRoster } from './roster-lock.ts'
import type { SecondFactors } from './second-factors.ts'
import { toCaller, withSecondFactor } from './staff-caller.ts'

const shutOut = { logins: { deleteMany: {} }, apiTokens: { deleteMany: {} } }

export function rosterRoutes(admin: AdminApi, db: Database, settings: Settings, factors: SecondFactors): void {
  async function makeLink(tx: Transaction, data: { role: Role; reason: string; invitedBy: string; staffId?: string }) {
    const token = newToken()
    const expiresAt = new Date(Date.now() + settings.console.link)
    await tx.staffInvite.create({ data: { ...data, tokenHash: hashOf(token), expiresAt } })
    return { token, expiresAt }
  }

  function change(by: StaffMember, id: string, data: Prisma.StaffUpdateInput, done: StaffAction) {
    return audited(db, by, async ({ tx }) => {
      await lockRoster(tx)
      if (!(await tx.staff.findUnique({ where: { id } }))) return refuse('not_found')
      const { name, role } = await tx.staff.update({ where: { id }, data })
      if (!(await hasAdmin(tx))) return refuse('conflict', 'last_admin')
      // A link must not be a way around the change.
      await tx.staffInvite.deleteMany({ where: { OR: [{ staffId: id }, { invitedBy: id }] } })
      return { ...done, detail: { staff: name, role }, answer: {} }
    })
  }

  admin.serve(staffApi.list, (query) =>
    pageFrom(query, db.staff.count(), async (page) => {
      const rows = await db.staff.findMany({ ...page, include: withSecondFactor })
      return rows.map((row) => ({ ...row, ...toCaller(row) }))
    }),
  )

  admin.serve(staffApi.names, () => db.staff.findMany({ orderBy: { nameKey: 'asc' }, take: 1000 }))

  admin.serve(staffApi.invites, (query) => {
    const where = { expiresAt: { gt: new Date() } }
    return pageFrom(query, db.staffInvite.count({ where }), (page) => db.staffInvite.findMany({ where, ...page }))
  })

  admin.serve(
    staffApi.invite,
    async ({ role, reason, code }, staff) =>
      (await factors.challenge(staff, code)) ??
      audited(db, staff, async ({ tx }) => {
        const answer = await makeLink(tx, { role, reason, invitedBy: staff.id })
        return { action: 'staff_invite', reason, detail: { role }, answer }
      }),
  )

  admin.serve(staffApi.revoke, ({ id, reason }, staff) =>
    audited(db, staff, async ({ tx }) => {
      const { count } = await tx.staffInvite.deleteMany({ where: { id } })
      return count === 0 ? refuse('not_found') : { action: 'staff_revoke', reason, answer: {} }
    }),
  )

  admin.serve(staffApi.resetPassword, async ({ id, reason, code }, staff) => {
    // The link removes a second factor, which only its own page or another admin may do.
    if (id === staff.id && staff.hasSecondFactor) return refuse('forbidden', 'own_reset')
    return (
      (await factors.challenge(staff, code)) ??
      audited(db, staff, async ({ tx }) => {
        await lockRoster(tx)
        const member = await tx.staff.findUnique({ where: { id, disabledAt: null } })
        if (!member) return refuse('not_found')
        const answer = await makeLink(tx, { role: member.role, reason, invitedBy: staff.id, staffId: id })
        return { action: 'staff_reset', reason, detail: { staff: member.name }, answer }
      })
    )
  })

  admin.serve(staffApi.setRole, ({ id, role, reason }, staff) =>
    change(staff, id, { role }, { action: 'staff_role', reason }),
  )

  admin.serve(staffApi.setDisabled, ({ id, disabled, reason }, staff) =>
    disabled
      ? change(staff, id, { disabledAt: new Date(), ...shutOut }, { action: 'staff_disable', reason })
      : change(staff, id, { disabledAt: null }, { action: 'staff_enable', reason }),
  )
}
