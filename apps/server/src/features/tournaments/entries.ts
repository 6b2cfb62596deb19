import type { OwnEntry } from '@seatkeeper/api/tournaments'
import { type Refusal, refuse } from '@seatkeeper/protocol'
import { batched } from '@seatkeeper/store'
import type { Database } from '../../platform/database/storage.ts'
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
    const rows = await this.db.$queryRaw<(Heat & Pick<HeatPlayer, 'accountId' | 'outcome'>)[]>`
      SELECT "Heat".*, "accountId", outcome::text FROM "HeatPlayer" JOIN "Heat" ON id = "heatId"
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
      heats: heats.map((heat) => ({ ...describeHeat(heat), outcome: heat.outcome })),
    }
  }

  set(own: Key, entered: boolean): Promise<{ entered: boolean } | Refusal> {
    const { tournamentId, accountId } = own
    return this.db.$transaction(async (tx) => {
      // The write locks the row, so nobody slips in or out while it is being started.
      const open = await tx.tournament.updateMany({ where: { id: tournamentId, status: 'open' }, data: { round: 0 } })
      if (open.count === 0) {
        const running = { ...own, tournament: { status: 'running' } } as const
        if (!entered && (await tx.entrant.updateMany({ where: running, data: { withdrawn: true } })).count > 0)
          return { entered }
        const exists = await tx.tournament.count({ where: { id: tournamentId } })
        return exists ? refuse('conflict', 'sign_up_closed') : refuse('not_found')
      }
      if (!entered) {
        await tx.entrant.deleteMany({ where: own })
        return { entered }
      }
      const others = await tx.entrant.count({ where: { tournamentId, accountId: { not: accountId } } })
      if (others >= this.mostEntrants) return refuse('conflict', 'tournament_full')
      await tx.entrant.createMany({ data: own, skipDuplicates: true })
      return { entered }
    })
  }
}
