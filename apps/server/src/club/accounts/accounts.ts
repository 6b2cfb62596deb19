import { randomUUID } from 'node:crypto'
import { type Me, nameKey, type Registration, readPreferences } from '@seatkeeper/api/accounts'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import { batched, batchedRows } from '@seatkeeper/store'
import { type Database, isUniqueViolation } from '../../platform/database/storage.ts'
import { transact, type UnitOfWork } from '../../platform/database/unit-of-work.ts'
import type { Account, Prisma } from '../../platform/generated/prisma/client.ts'
import { keysOf, refusalIfTaken, refusalIfUnfit } from '../names/name-rules.ts'
import type { Ratings } from '../ratings/ratings.ts'
import type { WordFilter } from '../words/word-filter.ts'
import { guestName } from './guest-names.ts'
import { takePlace } from './invitations.ts'
import { hashPassword, isPassword } from './passwords.ts'
import { noRecoveryCode, storedCode } from './recovery-codes.ts'

/** Every reconnection is a visit, and a crowd that returns need not write a row each. */
const seenEvery = 60_000

export function nameTaken(error: unknown): Refusal {
  if (isUniqueViolation(error)) return refuse('name_taken')
  throw error
}

/** Guests and registered players. A guest is an account with no password, whose name need not be unique. */
export class Accounts {
  private readonly markAllSeen = batched(async (ids: string[]) => {
    await this.db.account.updateMany({ where: { id: { in: ids } }, data: { lastSeenAt: new Date() } })
    return ids
  })

  private readonly withNameKey = batchedRows(
    (keys) => this.db.account.findMany({ where: { nameKey: { in: keys } } }),
    (account) => account.nameKey ?? '',
  )
  private readonly insert = batched(async (data: Prisma.AccountCreateManyInput[]) => {
    const rows = await this.db.account.createManyAndReturn({ data })
    return data.flatMap(({ id }) => rows.filter((row) => row.id === id))
  })

  constructor(
    private readonly db: Database,
    private readonly ratings: Ratings,
    private readonly wordFilter: WordFilter,
    private readonly events: {
      onRenamed(account: string, name: string): void
      beforeErasing(account: string): Promise<void>
      onErased(): void
    },
  ) {}

  async describe({ id, name, nameKey, createdAt, preferences }: Account): Promise<Me> {
    return {
      id,
      name,
      registered: nameKey !== null,
      createdAt: createdAt.getTime(),
      preferences: readPreferences(preferences),
      ...(await this.ratings.summary(id)),
    }
  }

  async createGuest(): Promise<Account> {
    const name = guestName()
    if (await this.registeredAs(name)) return this.createGuest()
    return this.insert({ id: randomUUID(), name })
  }

  async markSeen(account: Account): Promise<void> {
    if (Math.abs(Date.now() - +account.lastSeenAt) >= seenEvery) await this.markAllSeen(account.id)
  }

  async registeredAs(name: string): Promise<Account | undefined> {
    return (await this.withNameKey(nameKey(name)))[0]
  }

  /** By its owner. The name that an account has already is never refused, whatever rules have come since. */
  async rename(account: Account, name: string): Promise<Account | Refusal> {
    if (name === account.name) return account
    const unfit = await refusalIfUnfit(this.db, this.wordFilter, name)
    return unfit ?? transact(this.db, Date.now(), (work) => this.renameWithin(work, account.id, name)).catch(nameTaken)
  }

  /** A name that is taken meanwhile fails the transaction, with an error for `nameTaken`. */
  async renameWithin(work: UnitOfWork, id: string, name: string): Promise<Account | Refusal> {
    const { account } = work.tx
    const taken = await refusalIfTaken(work.tx, id, name)
    if (taken) return taken
    await account.updateMany({ where: { id, nameKey: { not: null } }, data: keysOf(name) })
    work.afterCommit(() => this.events.onRenamed(id, name))
    return account.update({ where: { id }, data: { name } })
  }

  /** The guest's own row gains the name and the password, so their history stays theirs. A failure spends no place. */
  async register(
    guest: string,
    { name, password, recoveryCode }: Registration & { recoveryCode: string },
    invitation?: string,
  ): Promise<Account | Refusal> {
    if (await this.registeredAs(name)) return refuse('name_taken')
    const unfit = await refusalIfUnfit(this.db, this.wordFilter, name)
    if (unfit) return unfit
    const data = {
      name,
      ...keysOf(name),
      passwordHash: await hashPassword(password),
      ...storedCode(recoveryCode),
    }
    try {
      return await transact(this.db, Date.now(), async ({ tx, afterCommit }) => {
        const taken = await refusalIfTaken(tx, guest, name)
        if (taken) return taken
        if (invitation !== undefined && !(await takePlace(tx, invitation))) return refuse('invite_required')
        const [account] = await tx.account.updateManyAndReturn({ where: { id: guest, nameKey: null }, data })
        if (!account) return refuse('conflict', 'already_registered')
        afterCommit(() => this.events.onRenamed(guest, name))
        return account
      })
    } catch (error) {
      return nameTaken(error)
    }
  }

  /** The account with this name, if this is its password. */
  async withPassword(name: string, password: string, callerGone: AbortSignal): Promise<Account | Refusal> {
    const account = await this.registeredAs(name)
    const matches =
      account?.passwordHash && !account.deletedAt && (await isPassword(account.passwordHash, password, callerGone))
    return matches ? account : refuse('wrong_password')
  }

  /**
   * Erases the name, the password and the record. The row stays, nameless, in other players' matches.
   * A restriction that is running goes on binding its browsers.
   */
  async erase(id: string): Promise<Refusal | undefined> {
    await this.events.beforeErasing(id)
    const own = { where: { accountId: id } }
    return transact(this.db, Date.now(), async ({ tx, afterCommit }) => {
      if (await tx.liveSeat.findUnique(own)) return refuse('already_seated')
      await tx.queueTicket.deleteMany(own)
      await tx.absence.deleteMany(own)
      await tx.abandon.deleteMany(own)
      await tx.sanction.deleteMany(own)
      await tx.ratingChange.deleteMany(own)
      await tx.rating.deleteMany(own)
      await tx.botTable.deleteMany(own)
      await tx.dailyAttempt.deleteMany(own)
      await tx.playerStatistics.deleteMany(own)
      await tx.entrant.deleteMany({ where: { accountId: id, tournament: { status: 'open' } } })
      await tx.chatLine.deleteMany(own)
      await tx.sighting.deleteMany(own)
      await tx.clockUse.deleteMany(own)
      await tx.report.updateMany({ where: { reporterId: id }, data: { reply: null } })
      await tx.block.deleteMany({ where: { OR: [{ blockerId: id }, { blockedId: id }] } })
      await tx.tableInvitation.deleteMany({ where: { OR: [{ inviterId: id }, { inviteeId: id }] } })
      // An open report keeps its evidence for the moderator.
      const decided = { outcome: { not: null } }
      await tx.report.deleteMany({ where: { accountId: id, ...decided } })
      await tx.reportLine.deleteMany({ where: { accountId: id, report: decided } })
      const blank = { name: 'Deleted player', nameKey: null, passwordHash: null, preferences: {}, hidden: true }
      await tx.account.update({
        where: { id },
        data: { ...blank, ...noRecoveryCode, nameSkeleton: null, deletedAt: new Date() },
      })
      afterCommit(() => this.events.onErased())
      return undefined
    })
  }

  async setPassword(id: string, password: string): Promise<void> {
    await this.db.account.update({ where: { id }, data: { passwordHash: await hashPassword(password) } })
  }
}
