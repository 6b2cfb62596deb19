import { pageQuery } from '@seatkeeper/api/accounts'
import { entry, ownEntry, standings, tournamentPage } from '@seatkeeper/api/tournaments'
import { id, isRefusal, refuse } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Restrictions } from '../../club/discipline/restrictions.ts'
import type { Topics } from '../../club/notices/topics.ts'
import { onePage } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'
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
}

const tags = ['tournaments']
const params = z.object({ id })

export function playerRoutes(api: Api, deps: PlayerRouteDependencies, readStandings: ReadStandings): void {
  const { db, restrictions, topics } = deps
  const entries = new Entries(db, deps.settings.tournaments.entrants)
  const listPage = topics.shared('tournaments', (page: number) =>
    onePage(page, (slice) =>
      findTournaments(db, {
        orderBy: [{ endedAt: { sort: 'desc', nulls: 'first' } }, { createdAt: 'desc' }],
        ...slice,
      }),
    ),
  )

  api.get(
    '/api/tournaments',
    { schema: { tags, summary: 'Tournaments', querystring: pageQuery, response: orRefusal(tournamentPage) } },
    async ({ caller: { account: accountId, registered }, query }) => {
      const { items, more } = await listPage(query.page)
      const keys = registered ? items.map(({ id }) => ({ tournamentId: id, accountId })) : []
      const own = keys.length > 0 ? await entries.among(keys) : []
      return { more, items: items.map((row) => ({ ...row, entered: own.some((one) => one.tournamentId === row.id) })) }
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
      if (!isRefusal(answer)) topics.changed('tournaments')
      return answer
    },
  )
}
