import { gameQuery } from '@seatkeeper/api/accounts'
import { playerStatistics } from '@seatkeeper/api/statistics'
import { id, isRefusal } from '@seatkeeper/protocol'
import * as z from 'zod'
import type { Api } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { EventLoopLoad } from '../../platform/load/event-loop-load.ts'
import type { Jobs } from '../../platform/process/jobs.ts'
import { readStatistics, type TallyDependencies, tallyMatches } from './tally.ts'

const tallyEvery = 1_000

/** Each game's own figures for a profile. */
export function servePlayerStatistics(api: Api, deps: TallyDependencies & { jobs: Jobs; load: EventLoopLoad }): void {
  const { db, games, jobs, load } = deps
  jobs.repeatOnLeader('tallying matches', tallyEvery, async () => load.isTooHigh || tallyMatches(deps))

  const about = { tags: ['accounts'], summary: "A player's statistics in one game", params: z.object({ id }) }
  api.get(
    '/api/players/:id/statistics',
    { schema: { ...about, querystring: gameQuery, response: orRefusal(playerStatistics) } },
    async ({ params, query }) => {
      const game = games.chosen(query.game)
      if (isRefusal(game)) return game
      const { totals, recent } = await readStatistics(db, params.id, game.id)
      // When someone plays is not for everyone to know.
      return { totals, recent: recent.map(({ counts }) => counts) }
    },
  )
}
