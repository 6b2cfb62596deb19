import { apiTokensApi, type StaffMember, tokenLimits, tokenScope } from '@seatkeeper/api/admin'
import { refuse } from '@seatkeeper/protocol'
import ms from 'ms'
import type { Database } from '../../platform/database/storage.ts'
import { hashOf } from '../accounts/tokens.ts'
import type { AdminApi } from './admin-api.ts'
import { newApiToken } from './api-tokens.ts'
import { audited } from './audit.ts'
import { pageFrom } from './list-paging.ts'
import { lockRoster } from './roster-lock.ts'
import type { SecondFactors } from './second-factors.ts'

const managedBy = ({ id, role }: StaffMember) => (role === 'admin' ? {} : { staffId: id })
const withOwner = { staff: { select: { name: true } } } as const

export function apiTokenRoutes(admin: AdminApi, db: Database, factors: SecondFactors): void {
  admin.serve(apiTokensApi.list, (query, staff) => {
    const where = managedBy(staff)
    return pageFrom(query, db.apiToken.count({ where }), async (page) => {
      const rows = await db.apiToken.findMany({ where, include: withOwner, ...page })
      return rows.map((row) => ({ ...row, owner: row.staff.name, scopes: tokenScope.array().parse(row.scopes) }))
    })
  })

  admin.serve(
    apiTokensApi.create,
    async ({ name, scopes: asked, days, reason, code }, staff) =>
      (await factors.challenge(staff, code)) ??
      audited(db, staff, async ({ tx, at }) => {
        const scopes = [...new Set(asked)]
        if (staff.role === 'viewer' && scopes.some((scope) => scope.endsWith(':write'))) return refuse('forbidden')
        await lockRoster(tx)
        const held = await tx.apiToken.count({ where: { staffId: staff.id, expiresAt: { gt: new Date(at) } } })
        if (held >= tokenLimits.eachMember) return refuse('conflict', 'too_many_tokens')
        const token = newApiToken()
        const { id, expiresAt } = await tx.apiToken.create({
          data: {
            staffId: staff.id,
            name,
            scopes,
            tokenHash: hashOf(token),
            expiresAt: new Date(at + days * ms('1d')),
          },
        })
        const detail = { name, scopes: scopes.join(' '), until: expiresAt.toISOString() }
        return { action: 'token_create', reason, detail, answer: { id, token, expiresAt } }
      }),
  )

  admin.serve(apiTokensApi.revoke, ({ id, reason }, staff) =>
    audited(db, staff, async ({ tx }) => {
      const token = await tx.apiToken.findFirst({ where: { id, ...managedBy(staff) }, include: withOwner })
      if (!token) return refuse('not_found')
      await tx.apiToken.deleteMany({ where: { id } })
      return { action: 'token_revoke', reason, detail: { name: token.name, staff: token.staff.name }, answer: {} }
    }),
  )
}
