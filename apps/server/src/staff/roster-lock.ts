import type { Transaction } from '../moderation/audit.ts'

/** Changes to the staff take turns, so that a link is used once and two admins cannot remove each other. */
export async function lockRoster(tx: Transaction): Promise<void> {
  await tx.$executeRaw`LOCK TABLE "Staff" IN SHARE ROW EXCLUSIVE MODE`
}
