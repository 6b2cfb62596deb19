import type { AuditAction, AuditDetail, StaffMember } from '@seatkeeper/api/admin'
import { isRefusal, type Refusal } from '@seatkeeper/protocol'
import type { Database } from '../../platform/database/storage.ts'
import { type Transaction, transact, type UnitOfWork } from '../../platform/database/unit-of-work.ts'
import type { StaffCaller } from './staff-caller.ts'

/** A member, or a script with their API token. */
export type Actor = StaffMember & Partial<StaffCaller>

/** What a member of staff did, and why. */
export interface StaffAction {
  action: AuditAction
  reason: string
  accountId?: string
  tableId?: string
  detail?: AuditDetail
}

export async function record(tx: Transaction, staff: Actor, { detail: facts, ...action }: StaffAction): Promise<void> {
  const detail = { ...facts, ...(staff.token && { token: staff.token.name }) }
  await tx.auditEntry.create({ data: { ...action, detail, staffId: staff.id, staffName: staff.name } })
}

class Undo extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.refused)
  }
}

/** Does the work and records it, in one transaction. A refusal undoes the work, and records nothing. */
export async function audited<Answer>(
  db: Database,
  staff: Actor,
  act: (work: UnitOfWork) => Promise<(StaffAction & { answer: Answer }) | Refusal>,
): Promise<Answer | Refusal> {
  try {
    return await transact(db, Date.now(), async (work) => {
      const outcome = await act(work)
      if (isRefusal(outcome)) throw new Undo(outcome)
      const { answer, ...action } = outcome
      await record(work.tx, staff, action)
      return answer
    })
  } catch (error) {
    if (error instanceof Undo) return error.refusal
    throw error
  }
}
