import { site } from '@seatkeeper/api/accounts'
import { invitationsApi } from '@seatkeeper/api/admin'
import { refuse } from '@seatkeeper/protocol'
import type { Database } from '../../platform/database/storage.ts'
import { type Api, openToAnyone } from '../../platform/http/api.ts'
import { lanAddresses } from '../../platform/http/lan.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { Environment } from '../../platform/settings/environment.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { hashOf, newToken } from '../accounts/tokens.ts'
import type { AdminApi } from '../staff/admin-api.ts'
import { audited } from '../staff/audit.ts'
import { pageFrom } from '../staff/list-paging.ts'

export interface DoorDependencies {
  db: Database
  settings: Settings
  environment: Environment
}

const day = 24 * 60 * 60_000

export function serveDoor(api: Api, admin: AdminApi, { db, settings, environment }: DoorDependencies): void {
  api.get(
    '/api/site',
    {
      schema: { tags: ['accounts'], summary: 'Who may come in, and by what address', response: orRefusal(site) },
      config: openToAnyone,
    },
    async ({ socket }) => {
      // The machine's own addresses are told only to a browser on that machine.
      const isLocal = socket.remoteAddress === socket.localAddress
      const [lan] = isLocal ? lanAddresses(api.server.address()) : []
      return { door: settings.door, address: environment.PUBLIC_URL ?? lan ?? null }
    },
  )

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
