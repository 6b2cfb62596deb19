import { roomsApi } from '@seatkeeper/api/admin'
import { type Replay, replay } from '@seatkeeper/api/replays'
import { id, type Refusal, refuse } from '@seatkeeper/protocol'
import type { JournalStore } from '@seatkeeper/store'
import type { GameTypes, Step, TableEvent } from '@seatkeeper/table'
import type { FastifyReply } from 'fastify'
import * as z from 'zod'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Api } from '../../platform/http/api.ts'
import { callerGone } from '../../platform/http/caller-gone.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import { longReads } from '../../platform/load/long-reads.ts'

export interface ReplayDependencies {
  db: Database
  journal: JournalStore<GameTypes>
  daily: { isSecret(day: string, game: string, account?: string): Promise<boolean> }
}

/** Without the server's notes or the invite code. Names are today's, so that an erased or corrected one stays gone. */
function publicSteps(steps: Step<GameTypes>[], names: Map<string, string>): Replay['steps'] {
  function shown(event: TableEvent<GameTypes>): TableEvent<GameTypes>[] {
    if (event.type === 'renamed' || event.type === 'knocked') return []
    return [event.type === 'seated' ? { ...event, name: names.get(event.account) ?? '' } : event]
  }
  return steps.map(({ seq, at, setup, events }) => ({
    seq,
    at,
    setup: setup && { ...setup, code: setup.code && '' },
    events: events.flatMap(shown),
  }))
}

export function serveReplays(api: Api, admin: AdminApi, { db, journal, daily }: ReplayDependencies): void {
  async function replayOf(id: string, reply: FastifyReply, account?: string): Promise<Replay | Refusal> {
    const table = await db.gameTable.findUnique({ where: { id } })
    if (!table?.startedAt) return refuse('not_found')
    // A replay shows every hand.
    if (!table.endedAt) return refuse('conflict', 'not_over')
    if (table.journalExpired) return refuse('not_found', 'expired')

    const steps = await longReads.run(() => journal.loadAll(id), callerGone(reply))
    const day = steps[0]?.setup?.challenge
    if (day && (await daily.isSecret(day, table.game, account))) return refuse('conflict', 'day_not_over')
    const seated = steps.flatMap(({ events }) =>
      events.flatMap((event) => (event.type === 'seated' ? event.account : [])),
    )
    const accounts = await db.account.findMany({ where: { id: { in: seated } }, select: { id: true, name: true } })
    return { steps: publicSteps(steps, new Map(accounts.map(({ id, name }) => [id, name]))) }
  }

  admin.serve(roomsApi.replay, ({ id }, _staff, reply) => replayOf(id, reply))

  api.get(
    '/api/matches/:id/replay',
    {
      schema: {
        tags: ['accounts'],
        summary: 'Every step of a match that has ended, for those who played in it',
        params: z.object({ id }),
        response: orRefusal(replay),
      },
    },
    async ({ caller, params }, reply) => {
      const played = await db.participant.count({ where: { tableId: params.id, accountId: caller.account } })
      return played ? replayOf(params.id, reply, caller.account) : refuse('not_found')
    },
  )
}
