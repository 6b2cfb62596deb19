import type { Database } from '../../platform/database/storage.ts'

/** Those of these accounts that have chosen not to be shown. */
export async function hiddenAmong(db: Database, accounts: string[]): Promise<Set<string>> {
  if (accounts.length === 0) return new Set()
  const rows = await db.$queryRaw<{ id: string }[]>`SELECT id FROM "Account" WHERE hidden AND id = ANY(${accounts})`
  return new Set(rows.map(({ id }) => id))
}
