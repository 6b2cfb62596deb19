import type { Person } from '@seatkeeper/api/people'
import type { Database } from '../../platform/database/storage.ts'

const matchesRemembered = 100

/** Whom an account may invite: those dealt into its latest matches, unless it has blocked them. The most recent first. */
export function findCoPlayers(db: Database, account: string): Promise<Person[]> {
  return db.$queryRaw`
    SELECT other.id AS account, other.name
    FROM (
      SELECT "tableId", "createdAt" FROM "Participant" WHERE "accountId" = ${account}
      ORDER BY "createdAt" DESC LIMIT ${matchesRemembered}
    ) AS own
    JOIN "Participant" AS theirs ON theirs."tableId" = own."tableId" AND theirs."accountId" <> ${account}
    JOIN "Account" AS other ON other.id = theirs."accountId" AND other."deletedAt" IS NULL
    WHERE NOT EXISTS (SELECT FROM "Block" WHERE "blockerId" = ${account} AND "blockedId" = other.id)
    GROUP BY other.id ORDER BY max(own."createdAt") DESC, other.id`
}

export async function isCoPlayer(db: Database, account: string, other: string): Promise<boolean> {
  return (await findCoPlayers(db, account)).some((person) => person.account === other)
}
