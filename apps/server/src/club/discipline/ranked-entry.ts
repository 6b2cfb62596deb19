import type { Database } from '../../platform/database/storage.ts'
import type { Settings } from '../../platform/settings/schema.ts'

/** How many more matches, of any game, the account must finish before it can queue for ranked. */
export async function matchesBeforeRanked(db: Database, { lobby }: Settings, accountId: string): Promise<number> {
  const needed = lobby.matchesBeforeRanked
  if (needed === 0) return 0
  const finished = { accountId, status: 'stayed', table: { status: 'finished', practice: false } } as const
  return needed - (await db.participant.count({ where: finished, take: needed }))
}
