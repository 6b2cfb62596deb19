import { hearts, TARGET_LIMITS } from '@seatkeeper/hearts'
import { refuse } from '@seatkeeper/protocol'
import { tournamentsApi } from '@seatkeeper/protocol/admin'
import { fewestEntrants } from '@seatkeeper/protocol/tournaments'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import type { Api } from '../http/api.ts'
import { audited } from '../moderation/audit.ts'
import { pageFrom } from '../moderation/paging.ts'
import type { AdminApi } from '../staff/admin-api.ts'
import type { Transaction } from '../storage/work.ts'
import type { Activity } from '../tables/owner.ts'
import { Director } from './director.ts'
import { playerRoutes } from './player-routes.ts'
import { findTournaments, standingsIn } from './standings.ts'

const directEvery = 500

async function whyUnchanged(tx: Transaction, id: string) {
  const tournament = await tx.tournament.findUnique({ where: { id } })
  return tournament ? refuse('conflict', tournament.endedAt ? 'already_over' : 'already_started') : refuse('not_found')
}

/** Live scores are in no row, so the director never sees them change. */
function whenScoresChange(activity: Activity, changed: () => void): void {
  const scores = new Map<string, string>()
  activity.on('step', ({ state: { board, game } }) => {
    if (board.mode !== 'tournament' || !game) return
    const now = String(hearts.scores(game))
    if (now !== scores.get(board.id)) changed()
    scores.set(board.id, now)
  })
  activity.on('gone', ({ table }) => scores.delete(table))
}

export function serveTournaments(api: Api, admin: AdminApi, context: Context, core: Core): void {
  const { db } = context.storage
  const director = new Director(context, core)
  core.repeatOnLeader('directing tournaments', directEvery, () => director.pass())
  const readStandings = standingsIn(db, core)
  playerRoutes(api, context, core, readStandings)
  const changed = () => core.topics.changed('tournaments')
  whenScoresChange(core.activity, changed)

  admin.serve(tournamentsApi.list, (query) => {
    const where = { status: query.status }
    return pageFrom(query, db.tournament.count({ where }), (page) => findTournaments(db, { where, ...page }))
  })

  admin.serve(tournamentsApi.read, ({ id, page }) => readStandings(id, page))

  admin.serve(
    tournamentsApi.create,
    ({ name, plannedAt, targetScore = context.settings.lobby.targetScore, reason }, staff) =>
      audited(db, staff, async ({ tx, afterCommit }) => {
        afterCommit(changed)
        const { min, max } = TARGET_LIMITS
        if (targetScore < min || targetScore > max) return refuse('malformed', `targetScore: must be ${min} to ${max}`)
        const { id } = await tx.tournament.create({ data: { name, targetScore, plannedAt } })
        return { action: 'tournament_create', reason, detail: { name }, answer: { id } }
      }),
  )

  admin.serve(tournamentsApi.start, ({ id, reason }, staff) =>
    audited(db, staff, async ({ tx, afterCommit }) => {
      afterCommit(changed)
      const data = { status: 'running' } as const
      const [started] = await tx.tournament.updateManyAndReturn({ where: { id, status: 'open' }, data })
      if (!started) return whyUnchanged(tx, id)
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
      afterCommit(() => director.tellEntrants(id))
      return { action: 'tournament_cancel', reason, detail: { name: cancelled.name }, answer: {} }
    }),
  )
}
