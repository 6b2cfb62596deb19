import { queueMode } from '@seatkeeper/api'
import { type LobbyOverview, lobbyOverview } from '@seatkeeper/api/people'
import type { Topics } from '../../club/notices/topics.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Api } from '../../platform/http/api.ts'
import { orRefusal } from '../../platform/http/refusals.ts'
import type { ListedTables } from './listed-tables.ts'
import type { ReadOnline } from './online.ts'

interface LobbyRouteDependencies {
  db: Database
  topics: Topics
  listedTables: ListedTables
  readOnline: ReadOnline
}

const mostNames = 48
const mostTables = 8

async function findNames(db: Database, accounts: string[]): Promise<LobbyOverview['online']['items']> {
  const rows = await db.account.findMany({ where: { id: { in: accounts } }, select: { id: true, name: true } })
  return accounts.flatMap((account) => rows.filter(({ id }) => id === account).map(({ name }) => ({ account, name })))
}

async function countQueues(db: Database): Promise<LobbyOverview['queues']> {
  const groups = await db.queueTicket.groupBy({ by: ['game', 'mode'], _count: true })
  return groups.map(({ game, mode, _count: waiting }) => ({ game, mode: queueMode.parse(mode), waiting }))
}

/** Of those that are open for sign-up, the one that is planned first. */
async function findNextTournament(db: Database): Promise<LobbyOverview['nextTournament']> {
  const next = await db.tournament.findFirst({
    where: { status: 'open' },
    orderBy: [{ plannedAt: { sort: 'asc', nulls: 'last' } }, { createdAt: 'asc' }],
  })
  return next && { id: next.id, name: next.name, game: next.game, plannedAt: next.plannedAt?.getTime() ?? null }
}

/** It is computed once for each change. What differs between viewers is taken out of that in memory. */
export function lobbyRoute(api: Api, { db, topics, listedTables, readOnline }: LobbyRouteDependencies): void {
  const readShared = topics.shared('lobby', async () => {
    const online = await readOnline()
    return {
      online,
      names: await findNames(db, [...online].slice(0, mostNames + 1)),
      listings: await listedTables.read(),
      queues: await countQueues(db),
      nextTournament: await findNextTournament(db),
    }
  })

  const summary = 'Who is online, the listed tables, the queues and the next tournament'
  api.get(
    '/api/lobby',
    { schema: { tags: ['people'], summary, response: orRefusal(lobbyOverview) } },
    async ({ caller }) => {
      const { online, names, listings, queues, nextTournament } = await readShared()
      const others = names.filter(({ account }) => account !== caller.account)
      const open = listings.filter(({ shutOut }) => !shutOut.has(caller.account))
      return {
        online: { items: others.slice(0, mostNames), total: online.size - Number(online.has(caller.account)) },
        openTables: {
          items: open.slice(0, mostTables).map(({ shutOut: _secret, ...table }) => table),
          total: open.length,
        },
        queues,
        nextTournament,
      }
    },
  )
}
