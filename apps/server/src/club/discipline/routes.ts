import { abandonPage, pageQuery } from '@seatkeeper/api/accounts'
import { appealRecord, appealRequest, costOfLeaving, modeLimits, standing } from '@seatkeeper/api/discipline'
import { id, isRefusal } from '@seatkeeper/protocol'
import * as z from 'zod'
import { onePage } from '../../platform/database/paging.ts'
import type { Database } from '../../platform/database/storage.ts'
import { type Api, openToVisitors } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import type { Discipline } from './discipline.ts'
import { findAbandons, toAppealRecord } from './records.ts'
import type { Restrictions } from './restrictions.ts'
import { dismissNotice, standingsIn } from './standing.ts'

const params = z.object({ id })
const described = <Answer extends z.ZodType>(summary: string, answer: Answer) => ({
  tags: ['discipline'],
  summary,
  response: orRefusal(answer),
})

interface DisciplineRouteDependencies {
  db: Database
  settings: Settings
  discipline: Discipline
  restrictions: Restrictions
}

export function disciplineRoutes(
  api: Api,
  { db, settings, discipline, restrictions }: DisciplineRouteDependencies,
): void {
  const standingOf = standingsIn(db, settings, restrictions)

  api.get(
    '/api/limits',
    { schema: described('The limits and penalties of each mode', modeLimits), config: openToVisitors },
    () => settings,
  )

  api.get('/api/me/standing', { schema: described('Penalties and sanctions to show', standing) }, ({ caller }) =>
    standingOf(caller, discipline.now()),
  )

  api.post(
    '/api/me/standing/:id/dismiss',
    { schema: { ...described('Dismiss the notice of an abandon, a warning or a report', standing), params } },
    async ({ caller, params }) => {
      await dismissNotice(db, caller.account, params.id, discipline.now())
      return standingOf(caller, discipline.now())
    },
  )

  api.get(
    '/api/me/cost-of-leaving',
    { schema: described('What leaving the match now would cost', costOfLeaving) },
    ({ caller }) => discipline.costOfLeaving(caller.account),
  )

  api.get(
    '/api/me/abandons',
    { schema: { ...described('Abandons and their penalties, newest first', abandonPage), querystring: pageQuery } },
    ({ caller, query }) => onePage(query.page, (slice) => findAbandons(db, { accountId: caller.account }, slice)),
  )

  api.post(
    '/api/penalties/:id/appeal',
    { schema: { ...described('Appeal a penalty, once', appealRecord), params, body: appealRequest } },
    async ({ caller, body, params }) => {
      const appeal = await discipline.transact((work) =>
        discipline.appeals.file(work, caller.account, params.id, body.text),
      )
      return isRefusal(appeal) ? appeal : toAppealRecord(appeal)
    },
  )
}
