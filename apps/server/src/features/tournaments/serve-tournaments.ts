import { tournamentsApi } from '@seatkeeper/api/admin'
import { fewestEntrants } from '@seatkeeper/api/tournaments'
import { isRefusal, refuse } from '@seatkeeper/protocol'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited } from '../../club/staff/audit.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import type { Activity } from '../../club/tables/activity.ts'
import { closureOf } from '../../club/tables/closures.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { Api } from '../../platform/http/api.ts'
import { csvOfRows } from '../../platform/http/csv.ts'
import type { Jobs } from '../../platform/process/jobs.ts'
import { type CalendarDependencies, calendarRoutes } from './calendar-routes.ts'
import { playerRoutes } from './player-routes.ts'
import { readResults } from './results.ts'
import { Scheduler, type SchedulerDependencies } from './scheduler.ts'
import { seasonRoutes } from './season-routes.ts'
import { seriesRoutes } from './series-routes.ts'
import { findTournaments, standingsIn } from './standings.ts'
import { cancelled, checkTerms, fielded, running } from './terms.ts'
import { Timetable } from './timetable.ts'

export interface TournamentDependencies extends SchedulerDependencies, CalendarDependencies {
  jobs: Jobs
  activity: Activity
}

const directEvery = 500
const keepTimeEvery = 1_000
const placeEarlierEvery = 10_000

async function whyUnchanged(tx: Transaction, id: string) {
  const tournament = await tx.tournament.findUnique({ where: { id } })
  return tournament ? refuse('conflict', tournament.endedAt ? 'already_over' : 'already_started') : refuse('not_found')
}

/** Live scores are in no row, so the scheduler never sees them change. */
function whenScoresChange(activity: Activity, games: GameCatalogue, changed: () => void): void {
  const scores = new Map<string, string>()
  activity.on('step', ({ state: { board, game } }) => {
    if (board.mode !== 'tournament' || game === null) return
    const now = String(games.of(board).scores(game))
    if (now !== scores.get(board.id)) changed()
    scores.set(board.id, now)
  })
  activity.on('gone', ({ table }) => scores.delete(table))
}

export function serveTournaments(api: Api, admin: AdminApi, deps: TournamentDependencies): void {
  const { db } = deps
  const scheduler = new Scheduler(deps)
  deps.jobs.repeatOnLeader('directing tournaments', directEvery, () => scheduler.pass())
  const tellEntrants = (id: string) => scheduler.tellEntrants(id)
  const timetable = new Timetable(deps, tellEntrants)
  deps.jobs.repeatOnLeader('keeping the timetable', keepTimeEvery, () => timetable.pass(Date.now()))
  deps.jobs.repeatOnLeader('placing earlier tournaments', placeEarlierEvery, () => scheduler.placeEarlierTournaments())
  seriesRoutes(admin, deps, tellEntrants)
  seasonRoutes(api, admin, deps)
  calendarRoutes(api, deps)
  const readStandings = standingsIn(deps)
  playerRoutes(api, deps, readStandings)
  const changed = () => deps.topics.changed('tournaments')
  whenScoresChange(deps.activity, deps.games, changed)

  admin.serve(tournamentsApi.list, (query) => {
    const where = { status: query.status }
    return pageFrom(query, db.tournament.count({ where }), (page) => findTournaments(db, { where, ...page }))
  })

  admin.serve(tournamentsApi.read, ({ id, page }) => readStandings(id, page))

  admin.serve(tournamentsApi.export, async ({ id }, _staff, reply) => {
    const tournament = await db.tournament.findUnique({ where: { id } })
    if (!tournament) return refuse('not_found')
    return csvOfRows(reply, { name: `tournament-${id.slice(0, 8)}` }, await readResults(db, deps.games, tournament), {
      Place: (result) => result.place,
      Player: (result) => result.name,
      'Player id': (result) => result.id,
      ...(tournament.format === 'points' && { Points: (result) => result.points }),
      'Tables played': (result) => result.played,
      'Tables won': (result) => result.wins,
      'Total score': (result) => result.score,
      Withdrawn: (result) => result.withdrawn,
      Disqualified: (result) => result.disqualified,
    })
  })

  admin.serve(tournamentsApi.create, ({ plannedAt, startsItself, reason, ...asked }, staff) =>
    audited(db, staff, async ({ tx, at, afterCommit }) => {
      afterCommit(changed)
      const checked = checkTerms(deps, asked)
      if (isRefusal(checked)) return checked
      if (startsItself || asked.checkInMinutes) {
        if (!plannedAt) return refuse('malformed', 'needs_planned_start')
        if (+plannedAt <= at) return refuse('malformed', 'in_the_past')
      }
      const { terms, gameVersion } = checked
      const { id } = await tx.tournament.create({ data: { ...terms, gameVersion, plannedAt, startsItself } })
      return { action: 'tournament_create', reason, detail: { name: terms.name }, answer: { id } }
    }),
  )

  admin.serve(tournamentsApi.start, ({ id, reason }, staff) =>
    audited(db, staff, async ({ tx, afterCommit }) => {
      afterCommit(() => tellEntrants(id))
      const [started] = await tx.tournament.updateManyAndReturn({ where: { id, status: 'open' }, data: running })
      if (!started) return whyUnchanged(tx, id)
      const closure = closureOf(deps.settings, started.game)
      if (closure) return closure
      const entrants = await tx.entrant.count({ where: fielded(started) })
      if (entrants < fewestEntrants)
        return refuse('conflict', started.checkInMinutes ? 'too_few_checked_in' : 'too_few_entrants')
      return { action: 'tournament_start', reason, detail: { name: started.name }, answer: {} }
    }),
  )

  admin.serve(tournamentsApi.cancel, ({ id, reason }, staff) =>
    audited(db, staff, async ({ tx, afterCommit }) => {
      const data = cancelled('staff')
      const [calledOff] = await tx.tournament.updateManyAndReturn({ where: { id, endedAt: null }, data })
      if (!calledOff) return whyUnchanged(tx, id)
      afterCommit(() => tellEntrants(id))
      return { action: 'tournament_cancel', reason, detail: { name: calledOff.name }, answer: {} }
    }),
  )
}
