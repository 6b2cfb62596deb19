import { mostSanctioned, type RelatedAccount } from '@seatkeeper/api/admin'
import type { Database } from '../../platform/database/storage.ts'

/** Of each kind, so that a phone's many addresses cannot crowd out its browser. */
const mostHashes = 20
/** So that one order can cover them all, and the player too. */
const mostShown = mostSanctioned - 1

/** The other accounts that have used this one's latest browsers and addresses. */
export async function findRelated(db: Database, account: string) {
  const found = await db.$queryRaw<RelatedAccount[]>`
    WITH own AS (
      SELECT latest.* FROM unnest(enum_range(NULL::"SightingKind")) AS asked, LATERAL (
        SELECT hash FROM "Sighting" WHERE "accountId" = ${account} AND kind = asked
        ORDER BY "lastSeenAt" DESC LIMIT ${mostHashes}
      ) AS latest
    ), related AS (
      SELECT "accountId", max("lastSeenAt") AS "lastSeenAt",
        bool_or(kind = 'browser') AS "sameBrowser", bool_or(kind = 'address') AS "sameAddress"
      FROM own, LATERAL (
        SELECT * FROM "Sighting" WHERE hash = own.hash AND "accountId" <> ${account}
        ORDER BY "lastSeenAt" DESC LIMIT ${mostShown + 1}
      ) AS other
      GROUP BY "accountId" ORDER BY "sameBrowser" DESC, "lastSeenAt" DESC LIMIT ${mostShown + 1}
    )
    SELECT id, name, "nameKey" IS NOT NULL AS registered, "createdAt", related."lastSeenAt", "sameBrowser", "sameAddress"
    FROM related JOIN "Account" ON id = "accountId" AND "deletedAt" IS NULL
    ORDER BY "sameBrowser" DESC, related."lastSeenAt" DESC`
  return { rows: found.slice(0, mostShown), more: found.length > mostShown }
}
