import { id, type Refusal, refuse } from '@seatkeeper/protocol'
import { pageQuery } from '@seatkeeper/protocol/accounts'
import { entry, standings, tournamentPage } from '@seatkeeper/protocol/tournaments'
import * as z from 'zod'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import type { Api } from '../http/api.ts'
import { orRefusal } from '../http/refusals.ts'
import { onePage } from '../storage/paging.ts'
import { findTournaments, readStandings } from './standings.ts'

const tags = ['tournaments']
const params = z.object({ id })

export function playerRoutes(api: Api, { storage: { db }, settings }: Context, core: Core): void {
  const { restrictions, tables } = core

  function setEntry(
    tournamentId: string,
    accountId: string,
    entered: boolean,
  ): Promise<{ entered: boolean } | Refusal> {
    return db.$transaction(async (tx) => {
      // The write locks the row, so nobody slips in or out while it is being started.
      const open = await tx.tournament.updateMany({ where: { id: tournamentId, status: 'open' }, data: { round: 0 } })
      if (open.count === 0) {
        const running = { tournamentId, accountId, tournament: { status: 'running' } } as const
        if (!entered && (await tx.entrant.updateMany({ where: running, data: { withdrawn: true } })).count > 0)
          return { entered }
        const exists = await tx.tournament.count({ where: { id: tournamentId } })
        return exists ? refuse('conflict', 'sign_up_closed') : refuse('not_found')
      }
      const own = { tournamentId, accountId }
      if (!entered) {
        await tx.entrant.deleteMany({ where: own })
        return { entered }
      }
      const others = await tx.entrant.count({ where: { tournamentId, accountId: { not: accountId } } })
      if (others >= settings.tournaments.entrants) return refuse('conflict', 'tournament_full')
      await tx.entrant.createMany({ data: own, skipDuplicates: true })
      return { entered }
    })
  }

  api.get(
    '/api/tournaments',
    { schema: { tags, summary: 'Tournaments', querystring: pageQuery, response: orRefusal(tournamentPage) } },
    ({ caller: { account: accountId }, query }) =>
      onePage(query.page, async (slice) => {
        const orderBy = [{ endedAt: { sort: 'desc', nulls: 'first' } }, { createdAt: 'desc' }] as const
        const found = await findTournaments(db, { orderBy: [...orderBy], ...slice })
        const tournamentId = { in: found.map(({ id }) => id) }
        const entries = await db.entrant.findMany({ where: { accountId, tournamentId } })
        return found.map((row) => ({ ...row, entered: entries.some((own) => own.tournamentId === row.id) }))
      }),
  )

  api.get(
    '/api/tournaments/:id',
    { schema: { tags, summary: 'Entrants and live standings', params, response: orRefusal(standings) } },
    ({ params }) => readStandings(db, tables, params.id),
  )

  api.post(
    '/api/tournaments/:id/entry',
    { schema: { tags, summary: 'Sign up, or withdraw', params, body: entry, response: orRefusal(entry) } },
    async ({ caller: { account, registered }, body, params }) => {
      const { entered } = body
      if (!registered) return refuse('registered_only')
      const restricted = entered && (await restrictions.refusalFor(account, 'matchmaking'))
      return restricted || setEntry(params.id, account, entered)
    },
  )
}
