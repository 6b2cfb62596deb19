import { playersApi } from '@seatkeeper/api/admin'
import { isRefusal, refuse } from '@seatkeeper/protocol'
import { type Accounts, nameTaken } from '../../club/accounts/accounts.ts'
import type { Logins } from '../../club/accounts/logins.ts'
import { hashPassword } from '../../club/accounts/passwords.ts'
import { noRecoveryCode } from '../../club/accounts/recovery-codes.ts'
import { newToken } from '../../club/accounts/tokens.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited } from '../../club/staff/audit.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'

const living = (tx: Transaction, id: string) => tx.account.findUnique({ where: { id, deletedAt: null } })

/** Changing a player's account. */
export function accountActionRoutes(admin: AdminApi, db: Database, accounts: Accounts, logins: Logins): void {
  admin.serve(playersApi.addNote, ({ id: accountId, text }, staff) =>
    audited(db, staff, async ({ tx }) => {
      if (!(await living(tx, accountId))) return refuse('not_found')
      await tx.staffNote.create({ data: { accountId, text, staffName: staff.name } })
      return { action: 'note', reason: text, accountId, answer: {} }
    }),
  )

  admin.serve(playersApi.rename, ({ id, name, reason }, staff) =>
    audited(db, staff, async (work) => {
      const before = await living(work.tx, id)
      if (!before) return refuse('not_found')
      const renamed = await accounts.renameWithin(work, id, name)
      if (isRefusal(renamed)) return renamed
      return { action: 'rename', reason, accountId: id, detail: { from: before.name, to: name }, answer: {} }
    }).catch(nameTaken),
  )

  admin.serve(playersApi.resetPassword, async ({ id, reason }, staff) => {
    const password = newToken().slice(0, 16)
    const passwordHash = await hashPassword(password)
    return audited(db, staff, async (work) => {
      const account = await living(work.tx, id)
      if (!account) return refuse('not_found')
      if (account.nameKey === null) return refuse('conflict', 'guest_has_no_password')
      await work.tx.account.update({ where: { id }, data: { passwordHash, ...noRecoveryCode } })
      work.afterCommit(() => logins.end({ accountId: id }))
      return { action: 'reset_password', reason, accountId: id, answer: { password } }
    })
  })
}
