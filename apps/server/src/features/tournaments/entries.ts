import type { OwnEntry } from '@seatkeeper/api/tournaments'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import { batched } from '@seatkeeper/store'
import type { Database } from '../../platform/database/storage.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { Entrant, Heat, HeatPlayer } from '../../platform/generated/prisma/client.ts'
import { describeHeat } from './standings.ts'

type Key = Pick<Entrant, 'tournamentId' | 'accountId'>

const isOf = (key: Key) => (row: Key) => row.tournamentId === key.tournamentId && row.accountId === key.accountId
const distinct = (keys: Key[], column: keyof Key) => [...new Set(keys.map((key) => key[column]))]

/** Each player's own part in a tournament. All entrants ask at the same moments, and so share their queries. */
export class Entries {
  /** Which of these tournaments the account has entered. */
  readonly among = batched(async (asked: Key[][]) => {
    const keys = asked.flat()
    const rows = await this.db.entrant.findMany({
      where: { accountId: { in: distinct(keys, 'accountId') }, tournamentId: { in: distinct(keys, 'tournamentId') } },
    })
    return asked.map((own) => rows.filter((row) => own.some(isOf(row))))
  })

  private readonly heatsOf = batched(async (keys: Key[]) => {
    const rows = await this.db.$queryRaw<(Heat & Pick<HeatPlayer, 'accountId' | 'outcome' | 'points'>)[]>`
      SELECT "Heat".*, "accountId", outcome::text, points FROM "HeatPlayer" JOIN "Heat" ON id = "heatId"
      WHERE "accountId" = ANY(${distinct(keys, 'accountId')}) AND "tournamentId" = ANY(${distinct(keys, 'tournamentId')})
      ORDER BY round`
    return keys.map((key) => rows.filter(isOf(key)))
  })

  constructor(
    private readonly db: Database,
    private readonly mostEntrants: number,
  ) {}

  async read(key: Key): Promise<OwnEntry> {
    const [entrant] = await this.among([key])
    const heats = entrant ? await this.heatsOf(key) : []
    return {
      entered: entrant !== undefined,
      withdrawn: entrant?.withdrawn ?? false,
      checkedIn: entrant?.checkedIn ?? false,
      place: entrant?.place ?? null,
      heats: heats.map((heat) => ({ ...describeHeat(heat), outcome: heat.outcome, points: heat.points })),
    }
  }

  set(own: Key, entered: boolean): Promise<{ entered: boolean } | Refusal> {
    const { tournamentId, accountId } = own
    return this.db.$transaction(async (tx) => {
      const open = await lockIfOpen(tx, tournamentId)
      if (!open) return (await setAfterStart(tx, own, entered)) ?? { entered }
      if (!entered) {
        await tx.entrant.deleteMany({ where: own })
        return { entered }
      }
      const others = await tx.entrant.count({ where: { tournamentId, accountId: { not: accountId } } })
      if (others >= this.mostEntrants) return refuse('conflict', 'tournament_full')
      // Whoever signs up during check-in is plainly here.
      await tx.entrant.createMany({ data: { ...own, checkedIn: open.checkInOpen }, skipDuplicates: true })
      return { entered }
    })
  }

  checkIn(own: Key): Promise<Record<string, never> | Refusal> {
    return this.db.$transaction(async (tx) => {
      if (!(await lockIfOpen(tx, own.tournamentId))?.checkInOpen) return refuse('conflict', 'check_in_closed')
      const { count } = await tx.entrant.updateMany({ where: own, data: { checkedIn: true } })
      return count > 0 ? {} : refuse('not_found')
    })
  }
}

/** The write locks the row, so nobody slips in or out while it is being started. */
async function lockIfOpen(tx: Transaction, id: string) {
  return (await tx.tournament.updateManyAndReturn({ where: { id, status: 'open' }, data: { round: 0 } }))[0]
}

/** An entrant can still withdraw. In the points format, one who was drawn and is not disqualified can also return. */
async function setAfterStart(tx: Transaction, own: Key, entered: boolean): Promise<Refusal | undefined> {
  const tournament = await tx.tournament.findUnique({ where: { id: own.tournamentId } })
  if (!tournament) return refuse('not_found')
  const closed = refuse('conflict', 'sign_up_closed')
  if (tournament.status !== 'running') return closed
  if (entered) {
    const heats = await tx.heatPlayer.findMany({
      where: { accountId: own.accountId, heat: { tournamentId: tournament.id } },
    })
    const mayReturn = heats.length > 0 && heats.every(({ outcome }) => outcome !== 'disqualified')
    if (tournament.format !== 'points' || !mayReturn) return closed
  }
  return (await tx.entrant.updateMany({ where: own, data: { withdrawn: !entered } })).count > 0 ? undefined : closed
}
