import { type Series as Listed, type SeriesTerms, seriesApi, weekOfMonth } from '@seatkeeper/api/admin'
import { isRefusal, refuse } from '@seatkeeper/protocol'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited } from '../../club/staff/audit.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Transaction, UnitOfWork } from '../../platform/database/unit-of-work.ts'
import type { Series, Tournament } from '../../platform/generated/prisma/client.ts'
import { dayIn, type Occurrence, occurrences } from './club-time.ts'
import { lockSeries, planSeries, type SeriesDependencies, tournamentOn } from './series.ts'
import { cancelled, checkTerms } from './terms.ts'

const datesShown = 8
const mostSeries = 50
const auditedAs = { active: 'series_resume', paused: 'series_pause', ended: 'series_end' } as const

export function seriesRoutes(
  admin: AdminApi,
  deps: SeriesDependencies & { db: Database },
  tellEntrants: (tournament: string) => Promise<void>,
): void {
  const { db, games, settings } = deps
  const today = () => dayIn(settings.club.timeZone, Date.now())

  function check({ weekdays, week, time, signUpDays, ...asked }: SeriesTerms) {
    const checked = checkTerms(deps, asked)
    if (isRefusal(checked)) return checked
    return { ...checked.terms, weekdays: [...new Set(weekdays)].sort((a, b) => a - b), week, time, signUpDays }
  }

  async function plan({ tx, at, afterCommit }: UnitOfWork, series: Series): Promise<void> {
    for (const id of await planSeries(tx, deps, series, at)) afterCommit(() => tellEntrants(id))
  }

  async function lockLiving(tx: Transaction, id: string) {
    const series = await lockSeries(tx, id)
    if (!series) return refuse('not_found')
    return series.status === 'ended' ? refuse('conflict', 'series_ended') : series
  }

  function describe({ tournaments, ...series }: Series & { tournaments: Tournament[] }): Listed {
    const coming: Occurrence[] = []
    for (const { day, at } of series.status === 'active' ? occurrences(series, settings.club.timeZone, today()) : []) {
      const row = tournaments.find((row) => row.day === day)
      if (row?.status === 'open') coming.push({ day, at: row.plannedAt ?? at })
      else if (+at > Date.now() && (!row || row.cancelledBecause === 'series_changed')) coming.push({ day, at })
      if (coming.length === datesShown) break
    }
    return { ...series, week: weekOfMonth.parse(series.week), coming }
  }

  admin.serve(seriesApi.list, (query) =>
    pageFrom(query, db.series.count(), async (page) => {
      const include = { tournaments: { where: { day: { gte: today() } } } }
      return (await db.series.findMany({ ...page, include })).map(describe)
    }),
  )

  admin.serve(seriesApi.create, ({ reason, ...asked }, staff) =>
    audited(db, staff, async (work) => {
      const data = check(asked)
      if (isRefusal(data)) return data
      const living = await work.tx.series.count({ where: { status: { not: 'ended' } } })
      if (living >= mostSeries) return refuse('conflict', 'too_many_series')
      const series = await work.tx.series.create({ data })
      await plan(work, series)
      return {
        action: 'series_create',
        reason,
        detail: { name: data.name, time: data.time },
        answer: { id: series.id },
      }
    }),
  )

  admin.serve(seriesApi.change, ({ id, reason, ...asked }, staff) =>
    audited(db, staff, async (work) => {
      const series = await lockLiving(work.tx, id)
      const data = isRefusal(series) ? series : check(asked)
      if (isRefusal(data)) return data
      await plan(work, await work.tx.series.update({ where: { id }, data }))
      return { action: 'series_change', reason, detail: { name: data.name, time: data.time }, answer: {} }
    }),
  )

  admin.serve(seriesApi.setStatus, ({ id, status, reason }, staff) =>
    audited(db, staff, async (work) => {
      const series = await lockLiving(work.tx, id)
      if (isRefusal(series)) return series
      await plan(work, await work.tx.series.update({ where: { id }, data: { status } }))
      return { action: auditedAs[status], reason, detail: { name: series.name }, answer: {} }
    }),
  )

  admin.serve(seriesApi.skip, ({ id, day, reason }, staff) =>
    audited(db, staff, async ({ tx, afterCommit }) => {
      const series = await lockLiving(tx, id)
      if (isRefusal(series)) return series
      const [next] = occurrences(series, settings.club.timeZone, day)
      const data = next?.day === day && day >= today() && tournamentOn(series, next, games)
      if (!data) return refuse('not_found')
      // The cancelled row is what keeps the date from being planned again.
      await tx.tournament.createMany({ data, skipDuplicates: true })
      const [skipped] = await tx.tournament.updateManyAndReturn({
        where: { seriesId: id, day, OR: [{ status: 'open' }, { cancelledBecause: 'series_changed' }] },
        data: cancelled('staff'),
      })
      if (!skipped) return refuse('conflict', 'no_longer_open')
      afterCommit(() => tellEntrants(skipped.id))
      return { action: 'series_skip', reason, detail: { name: series.name, dates: day }, answer: {} }
    }),
  )
}
