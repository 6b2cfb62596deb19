import { type Counts, counts, sumOf } from '@seatkeeper/api/statistics'
import { UnreadableJournal } from '@seatkeeper/host'
import type { JournalStore } from '@seatkeeper/store'
import type { GameTypes } from '@seatkeeper/table'
import * as z from 'zod'
import { clockUseIn } from '../../club/discipline/clock-use.ts'
import { type GameCatalogue, namedIn } from '../../club/games/catalogue.ts'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { GameTable } from '../../platform/generated/prisma/client.ts'
import type { Log } from '../../platform/process/log.ts'
import { countMatch } from './count-match.ts'

export interface TallyDependencies {
  db: Database
  log: Log
  games: GameCatalogue
  journal: JournalStore<GameTypes>
  notifier: Notifier
}

const matchesAtOnce = 10
const recentKept = 30

const stored = z.object({ totals: counts, recent: z.array(z.object({ at: z.number(), counts })) })

export async function readStatistics(db: Transaction, accountId: string, game: string) {
  const row = await db.playerStatistics.findUnique({ where: { accountId_game: { accountId, game } } })
  return stored.parse(row ?? { totals: {}, recent: [] })
}

async function add(tx: Transaction, accountId: string, { game, endedAt }: GameTable, match: Counts): Promise<void> {
  const before = await readStatistics(tx, accountId, game)
  const recent = [...before.recent, { at: Number(endedAt), counts: match }].sort((a, b) => a.at - b.at)
  const after = { totals: sumOf([before.totals, match]), recent: recent.slice(-recentKept) }
  const key = { accountId, game }
  await tx.playerStatistics.upsert({ where: { accountId_game: key }, create: { ...key, ...after }, update: after })
}

/** A damaged journal, or a game that throws, counts for nothing, or it would hold up every other match. */
async function countsAt({ games, journal, log }: TallyDependencies, table: GameTable) {
  let steps
  try {
    steps = table.practice ? [] : await journal.loadAll(table.id)
    const game = games.of(namedIn(table))
    return { byAccount: countMatch(game, steps), clockUse: clockUseIn(game, steps) }
  } catch (error) {
    if (!steps && !(error instanceof UnreadableJournal)) throw error
    log.error({ err: error, table: table.id }, "a match is left out of its players' statistics")
    return { byAccount: new Map<string, Counts>() }
  }
}

/**
 * Adds a few finished matches to their players' statistics, the newest first. It keeps no state: a match is marked in
 * the transaction that adds it, so it counts once, however old it is and however many run this.
 */
export async function tallyMatches(deps: TallyDependencies): Promise<void> {
  const { db, games, notifier } = deps
  const known = games.all.map(({ id, version }) => ({ game: id, gameVersion: version }))
  const tables = await db.gameTable.findMany({
    where: { status: 'finished', tallied: false, journalExpired: false, OR: known },
    orderBy: { endedAt: 'desc' },
    take: matchesAtOnce,
  })
  for (const table of tables) {
    const { byAccount, clockUse } = await countsAt(deps, table)
    async function record(tx: Transaction): Promise<void> {
      const marked = await tx.gameTable.updateMany({ where: { id: table.id, tallied: false }, data: { tallied: true } })
      if (marked.count === 0) return
      const where = { id: { in: [...byAccount.keys()] }, deletedAt: null }
      for (const { id } of await tx.account.findMany({ where, select: { id: true } })) {
        await add(tx, id, table, byAccount.get(id) ?? {})
        const use = clockUse?.get(id)
        if (use)
          await tx.clockUse.create({
            data: { ...use, accountId: id, tableId: table.id, at: table.endedAt ?? table.createdAt },
          })
      }
    }
    // Of two runners that add to one player's sums, one fails and tries again, where it would otherwise overwrite.
    await db.$transaction(record, { isolationLevel: 'RepeatableRead' })
    for (const account of byAccount.keys()) {
      notifier.notify(account, { type: 'changed', path: `/api/players/${account}/statistics` })
    }
  }
}
