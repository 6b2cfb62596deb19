import { type AuditAction, type StaffMember, secondFactorApi } from '@seatkeeper/api/admin'
import { refuse } from '@seatkeeper/protocol'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import { hashOfCode, makeRecoveryCode } from '../accounts/recovery-codes.ts'
import type { AdminApi } from './admin-api.ts'
import { audited } from './audit.ts'
import type { SecondFactorDependencies, SecondFactors } from './second-factors.ts'
import type { StaffLogins } from './staff-logins.ts'

const codesGiven = 10

async function confirmWithNewCodes(tx: Transaction, staffId: string) {
  const recoveryCodes = Array.from({ length: codesGiven }, makeRecoveryCode)
  const data = { confirmed: true, recoveryCodeHashes: recoveryCodes.map(hashOfCode) }
  await tx.secondFactor.updateMany({ where: { staffId }, data })
  return { recoveryCodes }
}

export function secondFactorRoutes(
  admin: AdminApi,
  { db, settings }: SecondFactorDependencies,
  factors: SecondFactors,
  logins: StaffLogins,
): void {
  /** Every change needs a code, so a console that was left open is not enough. */
  async function change<Answer>(
    staff: StaffMember,
    code: string,
    action: AuditAction,
    act: (tx: Transaction) => Promise<Answer>,
  ) {
    const factor = await factors.of(staff.id)
    if (!factor || factor.confirmed === (action === 'second_factor_on')) {
      return refuse('conflict', factor?.confirmed ? 'already_enrolled' : 'not_enrolled')
    }
    const refused = await factors.spend(staff, factor, code)
    if (refused) return refused
    return audited(db, staff, async ({ tx }) => {
      // The write locks the row, and finds none if another key has taken its place meanwhile.
      const where = { staffId: staff.id, sealedSecret: factor.sealedSecret }
      const { count } = await tx.secondFactor.updateMany({ where, data: { confirmed: factor.confirmed } })
      return count === 0 ? refuse('wrong_password', 'wrong_code') : { action, reason: '', answer: await act(tx) }
    })
  }

  admin.serve(secondFactorApi.read, async (_input, staff) => ({
    enabled: staff.hasSecondFactor,
    required: settings.console.requireSecondFactor,
    recoveryCodesLeft: (await factors.of(staff.id))?.recoveryCodeHashes.length ?? 0,
  }))

  admin.serve(secondFactorApi.begin, (_input, staff) => factors.begin(staff))

  admin.serve(secondFactorApi.confirm, ({ code }, staff, { request }) =>
    change(staff, code, 'second_factor_on', async (tx) => {
      await logins.endOthers(tx, staff.id, request)
      await tx.apiToken.deleteMany({ where: { staffId: staff.id } })
      return confirmWithNewCodes(tx, staff.id)
    }),
  )

  admin.serve(secondFactorApi.renewCodes, ({ code }, staff) =>
    change(staff, code, 'second_factor_codes', (tx) => confirmWithNewCodes(tx, staff.id)),
  )

  admin.serve(secondFactorApi.remove, ({ code }, staff) =>
    change(staff, code, 'second_factor_off', async (tx) => {
      await tx.secondFactor.deleteMany({ where: { staffId: staff.id } })
      return {}
    }),
  )
}
