import type { Transaction } from '../../platform/database/unit-of-work.ts'

/** Changes to the staff take turns, so that a link is used once and two admins cannot remove each other. */
export async function lockRoster(tx: Transaction): Promise<void> {
  await tx.$executeRaw`LOCK TABLE "Staff" IN SHARE ROW EXCLUSIVE MODE`
}
