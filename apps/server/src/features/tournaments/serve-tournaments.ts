import { targetLimits } from '@seatkeeper/api'
import { tournamentsApi } from '@seatkeeper/api/admin'
import { fewestEntrants } from '@seatkeeper/api/tournaments'
import { isRefusal, refuse } from '@seatkeeper/protocol'
import type { GameCatalogue } from '../../club/games/catalogue.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited } from '../../club/staff/audit.ts'
import { pageFrom } from '../../club/staff/list-paging.ts'
import type { Activity } from '../../club/tables/activity.ts'
import { closureOf } from '../../club/tables/closures.ts'
import { optionsTo } from '../../club/tables/setup.ts'
import type { Transaction } from '../../platform/database/unit-of-work.ts'
import type { Api } from '../../platform/http/api.ts'
import type { Jobs } from '../../platform/process/jobs.ts'
import { playerRoutes } from './player-routes.ts'
import { Scheduler, type SchedulerDependencies } from './scheduler.ts'
import { findTournaments, standingsIn } from './standings.ts'

export interface TournamentDependencies extends SchedulerDependencies {
  jobs: Jobs
  activity: Activity
}

const directEvery = 500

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
  const readStandings = standingsIn(deps)
  playerRoutes(api, deps, readStandings)
  const changed = () => deps.topics.changed('tournaments')
  whenScoresChange(deps.activity, deps.games, changed)

  admin.serve(tournamentsApi.list, (query) => {
    const where = { status: query.status }
    return pageFrom(query, db.tournament.count({ where }), (page) => findTournaments(db, { where, ...page }))
  })

  admin.serve(tournamentsApi.read, ({ id, page }) => readStandings(id, page))

  admin.serve(
    tournamentsApi.create,
    ({ name, game: chosen, plannedAt, targetScore = deps.settings.lobby.targetScore, reason }, staff) =>
      audited(db, staff, async ({ tx, afterCommit }) => {
        afterCommit(changed)
        const game = deps.games.chosen(chosen)
        if (isRefusal(game)) return game
        const { min, max } = targetLimits
        if (targetScore < min || targetScore > max) return refuse('malformed', `targetScore: must be ${min} to ${max}`)
        const { error } = optionsTo(game, targetScore)
        if (error) return refuse('malformed', `targetScore: ${error.issues[0]?.message}`)
        const data = { name, game: game.id, gameVersion: game.version, targetScore, plannedAt }
        const { id } = await tx.tournament.create({ data })
        return { action: 'tournament_create', reason, detail: { name }, answer: { id } }
      }),
  )

  admin.serve(tournamentsApi.start, ({ id, reason }, staff) =>
    audited(db, staff, async ({ tx, afterCommit }) => {
      afterCommit(changed)
      const data = { status: 'running' } as const
      const [started] = await tx.tournament.updateManyAndReturn({ where: { id, status: 'open' }, data })
      if (!started) return whyUnchanged(tx, id)
      const closure = closureOf(deps.settings, started.game)
      if (closure) return closure
      const entrants = await tx.entrant.count({ where: { tournamentId: id } })
      if (entrants < fewestEntrants) return refuse('conflict', 'too_few_entrants')
      return { action: 'tournament_start', reason, detail: { name: started.name }, answer: {} }
    }),
  )

  admin.serve(tournamentsApi.cancel, ({ id, reason }, staff) =>
    audited(db, staff, async ({ tx, at, afterCommit }) => {
      const data = { status: 'cancelled', endedAt: new Date(at) } as const
      const [cancelled] = await tx.tournament.updateManyAndReturn({ where: { id, endedAt: null }, data })
      if (!cancelled) return whyUnchanged(tx, id)
      afterCommit(() => scheduler.tellEntrants(id))
      return { action: 'tournament_cancel', reason, detail: { name: cancelled.name }, answer: {} }
    }),
  )
}
