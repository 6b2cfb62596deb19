import type { BrowserRestriction, SanctionKind } from '@seatkeeper/api/discipline'
import { type Instant, type Refusal, refuse } from '@seatkeeper/protocol'
import { batchedRows } from '@seatkeeper/store'
import type { Database } from '../../platform/database/storage.ts'
import type { Prisma } from '../../platform/generated/prisma/client.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { raidAt } from './raid.ts'

export type Permission = 'connect' | 'matchmaking' | 'chat'

export function sanctionInForce(now: Date): Prisma.SanctionWhereInput {
  return { kind: { not: 'warning' }, liftedAt: null, OR: [{ endsAt: null }, { endsAt: { gt: now } }] }
}

export function banInForce(now: Date): Prisma.PenaltyWhereInput {
  return { pardonedAt: null, banEndsAt: { gt: now } }
}

/** The penalties that would raise the next one. */
export function stillCounting(now: Date): Prisma.PenaltyWhereInput {
  return { pardonedAt: null, countsUntil: { gt: now } }
}

type BoundLogin = Pick<BrowserRestriction, 'kind'> & { login: string; endsAt: Date | null }

/** What an account may not do. It is read every time, so a pardon or a ban holds at once, on every node. */
export class Restrictions {
  private readonly sanctionsOf = batchedRows(
    (ids) => this.db.sanction.findMany({ where: { accountId: { in: ids }, ...sanctionInForce(new Date(this.now())) } }),
    ({ accountId }) => accountId,
  )
  private readonly bansOf = batchedRows(
    (ids) => this.db.penalty.findMany({ where: { accountId: { in: ids }, ...banInForce(new Date(this.now())) } }),
    ({ accountId }) => accountId,
  )
  private readonly boundLogins = batchedRows(
    (ids) => this.db.$queryRaw<BoundLogin[]>`
      SELECT login.id AS login, kind::text, CASE WHEN every("endsAt" IS NOT NULL) THEN max("endsAt") END AS "endsAt"
      FROM "Login" AS login JOIN "BrowserRestriction" AS bound USING ("browserHash")
      WHERE login.id = ANY(${ids}) AND bound."accountId" <> login."accountId"
        AND ("endsAt" IS NULL OR "endsAt" > ${new Date(this.now())})
      GROUP BY login.id, kind ORDER BY kind`,
    ({ login }) => login,
  )
  private readonly agesOf = batchedRows(
    (ids) => this.db.account.findMany({ where: { id: { in: ids } }, select: { id: true, createdAt: true } }),
    ({ id }) => id,
  )

  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
    private readonly now: () => Instant = Date.now,
  ) {}

  /** Give the `login` that is asking, if one is: what binds its browser counts too. */
  async refusalFor(account: string, permission: Permission, login?: string): Promise<Refusal | undefined> {
    const [own, inherited] = await Promise.all([this.sanctionsOf(account), login ? this.onBrowserOf(login) : []])
    const refusal = await this.refusalOfAccount(account, permission, new Set(own.map(({ kind }) => kind)))
    return (
      refusal ??
      (await this.refusalOfBrowser(account, permission, inherited)) ??
      this.refusalInRaid(account, permission)
    )
  }

  /** What binds a login's browser because of other accounts: the last to end of each kind. */
  async onBrowserOf(login: string): Promise<BrowserRestriction[]> {
    return (await this.boundLogins(login)).map(({ kind, endsAt }) => ({ kind, endsAt: endsAt?.getTime() ?? null }))
  }

  private async refusalOfAccount(account: string, permission: Permission, kinds: Set<SanctionKind>) {
    if (kinds.has('suspension')) return refuse('suspended')
    if (permission === 'chat' && kinds.has('mute')) return refuse('muted')
    if (permission !== 'matchmaking') return undefined
    return kinds.has('ban') || (await this.bansOf(account)).length > 0 ? refuse('banned') : undefined
  }

  private async refusalOfBrowser(accountId: string, permission: Permission, inherited: BrowserRestriction[]) {
    const kinds = new Set(inherited.map(({ kind }) => kind))
    if (kinds.has('suspension')) {
      // Shutting this account out of its match would be its abandon, and so follow it to its other devices.
      const mayFinish = permission === 'connect' && (await this.db.liveSeat.count({ where: { accountId } })) > 0
      return mayFinish ? undefined : refuse('suspended', 'browser_suspended')
    }
    if (permission === 'chat' && kinds.has('mute')) return refuse('muted', 'browser_muted')
    return permission === 'matchmaking' && kinds.has('ban') ? refuse('banned', 'browser_banned') : undefined
  }

  private async refusalInRaid(account: string, permission: Permission) {
    const raid = raidAt(this.settings, this.now())
    if (!raid || permission === 'connect') return undefined
    const isNew = (await this.agesOf(account)).some(({ createdAt }) => +createdAt >= raid.accountsSince)
    return isNew ? refuse('forbidden', 'raid') : undefined
  }
}
