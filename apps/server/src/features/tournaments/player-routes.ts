import { pageQuery } from '@seatkeeper/api/accounts'
import { entry, ownEntry, standings, tournamentPage } from '@seatkeeper/api/tournaments'
import { id, isRefusal, refuse } from '@seatkeeper/protocol'
import ms from 'ms'
import * as z from 'zod'
import type { Restrictions } from '../../club/discipline/restrictions.ts'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { Topics } from '../../club/notices/topics.ts'
import { onePage } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Prisma } from '../../platform/generated/prisma/client.ts'
import type { Api } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { Entries } from './entries.ts'
import { findTournaments, type ReadStandings } from './standings.ts'

export interface PlayerRouteDependencies {
  db: Database
  settings: Settings
  restrictions: Restrictions
  topics: Topics
  notifier: Notifier
}

const tags = ['tournaments']
const params = z.object({ id })

const mostCurrent = 500
const mostPressingFirst: Prisma.TournamentOrderByWithRelationInput[] = [
  { endedAt: { sort: 'desc', nulls: 'first' } },
  { status: 'desc' },
  { plannedAt: { sort: 'asc', nulls: 'last' } },
  { createdAt: 'desc' },
]

export function playerRoutes(api: Api, deps: PlayerRouteDependencies, readStandings: ReadStandings): void {
  const { db, restrictions, topics } = deps
  const entries = new Entries(db, deps.settings.tournaments.entrants)
  const listPage = topics.shared('tournaments', (page: number) =>
    onePage(page, (slice) => findTournaments(db, { orderBy: mostPressingFirst, ...slice })),
  )
  // Every page learns from the first of the list what its player is called to, and how it ended, however long the list is.
  const listCurrent = topics.shared('tournaments', async () => {
    const where = { OR: [{ endedAt: null }, { endedAt: { gt: new Date(Date.now() - ms('1h')) } }] }
    return findTournaments(db, { where, orderBy: mostPressingFirst, take: mostCurrent })
  })

  api.get(
    '/api/tournaments',
    { schema: { tags, summary: 'Tournaments', querystring: pageQuery, response: orRefusal(tournamentPage) } },
    async ({ caller: { account: accountId, registered }, query }) => {
      const { items, more } = await listPage(query.page)
      const current = registered && more && query.page === 1 ? await listCurrent() : []
      const rows = [...items, ...current.filter(({ id }) => !items.some((item) => item.id === id))]
      const keys = registered ? rows.map(({ id }) => ({ tournamentId: id, accountId })) : []
      const own = keys.length > 0 ? await entries.among(keys) : []
      const marked = rows.map((row) => {
        const entrant = own.find(({ tournamentId }) => tournamentId === row.id)
        return { ...row, entered: entrant !== undefined, checkedIn: entrant?.checkedIn ?? false }
      })
      return { more, items: marked.filter(({ entered }, index) => entered || index < items.length) }
    },
  )

  api.get(
    '/api/tournaments/:id',
    {
      schema: {
        tags,
        summary: 'Entrants and live standings',
        params,
        querystring: pageQuery,
        response: orRefusal(standings),
      },
    },
    ({ params, query }) => readStandings(params.id, query.page),
  )

  api.get(
    '/api/tournaments/:id/entry',
    { schema: { tags, summary: 'Your own entry and heats', params, response: orRefusal(ownEntry) } },
    ({ caller, params }) => entries.read({ tournamentId: params.id, accountId: caller.account }),
  )

  api.post(
    '/api/tournaments/:id/entry',
    { schema: { tags, summary: 'Sign up, or withdraw', params, body: entry, response: orRefusal(entry) } },
    async ({ caller: { account, login, registered }, body: { entered }, params }) => {
      if (!registered) return refuse('registered_only')
      const restricted = entered && (await restrictions.refusalFor(account, 'matchmaking', login))
      const answer = restricted || (await entries.set({ tournamentId: params.id, accountId: account }, entered))
      if (!isRefusal(answer)) changed(account, params.id)
      return answer
    },
  )

  api.post(
    '/api/tournaments/:id/check-in',
    { schema: { tags, summary: 'Check in, to be seated at the start', params, response: orRefusal(z.object({})) } },
    async ({ caller: { account }, params }) => {
      const answer = await entries.checkIn({ tournamentId: params.id, accountId: account })
      if (!isRefusal(answer)) changed(account, params.id)
      return answer
    },
  )

  /** The player's other pages may be showing the call to check in. */
  function changed(account: string, tournament: string): void {
    topics.changed('tournaments')
    deps.notifier.notify(account, { type: 'tournament_changed', tournament })
  }
}
