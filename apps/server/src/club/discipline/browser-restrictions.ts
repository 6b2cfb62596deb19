import type { Transaction, UnitOfWork } from '../../platform/database/unit-of-work.ts'
import { Prisma } from '../../platform/generated/prisma/client.ts'
import { type Notifications, tellOfChange } from './notifications.ts'

/** Logging out just ahead of a moderator, or of a seat's limit, must not be a way out. */
const bindsAfterLogout = 60 * 60_000
const mostTold = 100

export function stillBinding(now: Date): Prisma.BrowserRestrictionWhereInput {
  return { OR: [{ endsAt: null }, { endsAt: { gt: now } }] }
}

/**
 * Makes accounts' running restrictions bind their browsers. `browsers` is a query for rows of `accountId` and `hash`.
 * Only an account's own are copied, never its browser's, so a restriction cannot spread through an innocent account.
 */
export function bindBrowsers(db: Transaction, browsers: Prisma.Sql, now: Date): Promise<{ browserHash: string }[]> {
  // The locks make a lift or a pardon wait for these rows, or else be seen here.
  return db.$queryRaw`
    WITH browser AS (${browsers}), sanction AS (
      SELECT id, "accountId", kind, NULL::text AS "tableId", at, "endsAt" FROM "Sanction"
      WHERE "accountId" = ANY(ARRAY(SELECT "accountId" FROM browser))
        AND kind <> 'warning' AND "liftedAt" IS NULL AND ("endsAt" IS NULL OR "endsAt" > ${now})
      FOR SHARE
    ), ban AS (
      SELECT id, penalty."accountId", 'ban'::"SanctionKind", "tableId", penalty.at, "banEndsAt"
      FROM "Penalty" AS penalty JOIN "Abandon" USING (id)
      WHERE penalty."accountId" = ANY(ARRAY(SELECT "accountId" FROM browser))
        AND "pardonedAt" IS NULL AND "banEndsAt" > ${now}
      FOR SHARE OF penalty
    )
    INSERT INTO "BrowserRestriction" ("sourceId", "browserHash", "accountId", kind, "tableId", at, "endsAt")
    SELECT id, hash, "accountId", kind, "tableId", at, "endsAt"
    FROM browser JOIN (SELECT * FROM sanction UNION ALL SELECT * FROM ban) AS running USING ("accountId")
    ON CONFLICT DO NOTHING RETURNING "browserHash"`
}

/** Keeps browsers in step with the sanctions and penalties that are given and taken back. */
export class BrowserRestrictions {
  constructor(private readonly notifications: Notifications) {}

  /** Call it once the account's new restriction is stored. */
  async bind(work: UnitOfWork, account: string): Promise<void> {
    const browsers = Prisma.sql`
      SELECT "accountId", "browserHash" AS hash FROM "Login" WHERE "accountId" = ${account} AND "browserHash" IS NOT NULL
      UNION SELECT "accountId", hash FROM "Sighting"
      WHERE "accountId" = ${account} AND kind = 'browser' AND "lastSeenAt" > ${new Date(work.at - bindsAfterLogout)}`
    await this.tellOthers(work, account, await bindBrowsers(work.tx, browsers, new Date(work.at)))
  }

  /** Ends a sanction or a penalty for the browsers that it binds, and says whose it was. Its record may be erased. */
  async free(work: UnitOfWork, where: Pick<Prisma.BrowserRestrictionWhereInput, 'sourceId' | 'tableId'>) {
    const bound = await work.tx.browserRestriction.findMany({ where })
    const [first] = bound
    if (!first) return undefined
    await work.tx.browserRestriction.deleteMany({ where })
    await this.tellOthers(work, first.accountId, bound)
    return { accountId: first.accountId, kind: first.kind }
  }

  private async tellOthers(work: UnitOfWork, account: string, browsers: { browserHash: string }[]): Promise<void> {
    if (browsers.length === 0) return
    const where = { browserHash: { in: browsers.map(({ browserHash }) => browserHash) }, accountId: { not: account } }
    const logins = await work.tx.login.findMany({ where, select: { accountId: true }, take: mostTold })
    for (const { accountId } of logins) tellOfChange(this.notifications, work, accountId)
  }
}
