import { invitationsApi } from '@seatkeeper/api/admin'
import { refuse } from '@seatkeeper/protocol'
import type { Database } from '../../platform/database/storage.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import { hashOf, newToken } from '../accounts/tokens.ts'
import type { AdminApi } from '../staff/admin-api.ts'
import { audited } from '../staff/audit.ts'
import { pageFrom } from '../staff/list-paging.ts'

export interface InvitationDependencies {
  db: Database
  environment: Environment
}

const day = 24 * 60 * 60_000

export function doorInvitationRoutes(admin: AdminApi, { db, environment }: InvitationDependencies): void {
  admin.serve(invitationsApi.list, (query) => {
    const where = { expiresAt: { gt: new Date() } }
    return pageFrom(query, db.invitation.count({ where }), (page) => db.invitation.findMany({ where, ...page }))
  })

  admin.serve(invitationsApi.create, ({ places, days, reason }, staff) =>
    audited(db, staff, async ({ tx, at }) => {
      const code = newToken()
      const expiresAt = new Date(at + days * day)
      await tx.invitation.create({ data: { codeHash: hashOf(code), places, invitedBy: staff.name, reason, expiresAt } })
      return {
        action: 'invite',
        reason,
        detail: { places, until: expiresAt.toISOString() },
        answer: { code, address: environment.PUBLIC_URL ?? null },
      }
    }),
  )

  admin.serve(invitationsApi.revoke, ({ id, reason }, staff) =>
    audited(db, staff, async ({ tx }) => {
      const invitation = await tx.invitation.findUnique({ where: { id } })
      if (!invitation) return refuse('not_found')
      await tx.invitation.deleteMany({ where: { id } })
      return { action: 'invite_revoke', reason, detail: { text: invitation.reason }, answer: {} }
    }),
  )
}
