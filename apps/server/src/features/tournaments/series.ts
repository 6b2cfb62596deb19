import { isDeepStrictEqual } from 'node:util'
import { type Instant, isRefusal } from '@seatkeeper/protocol'
import ms from 'ms'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { Series, Tournament } from '../../platform/generated/prisma/client.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { dayAfter, dayIn, type Occurrence, occurrences } from './club-time.ts'
import { cancelled } from './terms.ts'

export interface SeriesDependencies {
  games: GameCatalogue
  settings: Settings
}

/** The widest that a change of zone can move a date. */
const marginInDays = 2
const reopened = { status: 'open', cancelledBecause: null, endedAt: null, entrants: { deleteMany: {} } } as const

/** Whoever plans or changes a series takes turns, on every node. */
export async function lockSeries(tx: Transaction, id: string): Promise<Series | null> {
  await tx.$executeRaw`SELECT FROM "Series" WHERE id = ${id} FOR UPDATE`
  return tx.series.findUnique({ where: { id } })
}

/** The row of one of its dates. Undefined on a node that does not know its game. */
export function tournamentOn(series: Series, { day, at }: Occurrence, games: GameCatalogue) {
  const { id: seriesId, name, game, targetScore, format, rounds, checkInMinutes } = series
  const rules = games.chosen(game)
  if (isRefusal(rules)) return undefined
  const terms = { name, game, gameVersion: rules.version, targetScore, format, rounds, checkInMinutes }
  return { ...terms, seriesId, day, plannedAt: at, startsItself: true }
}

type Wanted = NonNullable<ReturnType<typeof tournamentOn>>

/** Says whether it had to change anything. */
async function bringInLine(tx: Transaction, row: Tournament, wanted: Wanted): Promise<boolean> {
  if (isDeepStrictEqual({ ...row, ...wanted }, row)) return false
  // Who checked in for one time has not for another.
  const checksInAnew =
    row.checkInMinutes !== wanted.checkInMinutes || !isDeepStrictEqual(row.plannedAt, wanted.plannedAt)
  const data = { ...wanted, revision: { increment: 1 }, ...(checksInAnew && { checkInOpen: false }) }
  const { count } = await tx.tournament.updateMany({ where: { id: row.id, status: 'open' }, data })
  if (count > 0 && checksInAnew)
    await tx.entrant.updateMany({ where: { tournamentId: row.id }, data: { checkedIn: false } })
  return count > 0
}

/**
 * Makes a locked series' coming tournaments agree with it and with the club's zone, and gives the ids of those that
 * changed. It never touches one whose time has come, and never plans one in the past.
 */
export async function planSeries(
  tx: Transaction,
  deps: SeriesDependencies,
  series: Series,
  now: Instant,
): Promise<string[]> {
  const { games, settings } = deps
  const zone = settings.club.timeZone
  const firstDay = dayAfter(dayIn(zone, now), -marginInDays)
  const rows = await tx.tournament.findMany({ where: { seriesId: series.id, day: { gte: firstDay } } })
  const coming = rows.filter(({ status, plannedAt }) => status === 'open' && Number(plannedAt) > now)
  const opensUntil = now + series.signUpDays * ms('1d')
  const changed: string[] = []
  const scheduledDays = new Set<string | null>()

  for (const occurrence of series.status === 'active' ? occurrences(series, zone, firstDay) : []) {
    const { day, at } = occurrence
    if (+at > opensUntil && coming.every((row) => String(row.day) < day)) break
    scheduledDays.add(day)
    const wanted = tournamentOn(series, occurrence, games)
    if (!wanted || +at <= now) continue
    const row = rows.find((row) => row.day === day)
    const mayOpen = +at <= opensUntil && settings.games[series.game] !== false
    if (row && coming.includes(row)) {
      if (await bringInLine(tx, row, wanted)) changed.push(row.id)
    } else if (mayOpen && !row) {
      changed.push((await tx.tournament.create({ data: wanted })).id)
    } else if (mayOpen && row?.cancelledBecause === 'series_changed') {
      // Its entrants were told that it was off, so they must not be expected.
      await tx.tournament.update({
        where: { id: row.id },
        data: { ...wanted, ...reopened, revision: { increment: 1 } },
      })
      changed.push(row.id)
    }
  }

  const dropped = coming.flatMap(({ id, day }) => (scheduledDays.has(day) ? [] : id))
  if (dropped.length > 0) {
    await tx.tournament.updateMany({
      where: { id: { in: dropped }, status: 'open' },
      data: cancelled('series_changed'),
    })
  }
  return [...changed, ...dropped]
}
