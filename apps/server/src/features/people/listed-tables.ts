import type { OpenTable } from '@seatkeeper/api/people'
import { type Reply, refuse } from '@seatkeeper/protocol'
import type { Requester } from '../../club/admission/socket-requests.ts'
import type { Tables } from '../../club/cluster/tables.ts'
import type { Restrictions } from '../../club/discipline/restrictions.ts'
import type { Blocks } from '../../club/people/blocks.ts'
import { hiddenAmong } from '../../club/people/hidden.ts'
import type { TableSummary } from '../../club/tables/summary.ts'
import type { Database } from '../../platform/database/storage.ts'
import { hasFreeSeat, notOpen, playersIn, type Seating, sitsIn, sitWithoutCode, waitingRooms } from './waiting-rooms.ts'

export interface ListedTableDependencies {
  db: Database
  tables: Tables
  restrictions: Restrictions
  blocks: Blocks
  seating: Seating
}

/** `shutOut` are the accounts that could not sit there, and so are not offered it. */
type Listing = OpenTable & { shutOut: Set<string> }

const mostRead = 100

/** Friends' tables that are open to strangers. That makes them matchmaking, so a ban holds for them. */
export class ListedTables {
  constructor(private readonly deps: ListedTableDependencies) {}

  /** The listing is the table's, so it passes on with the host's role. */
  async setListed({ connection }: Requester, table: string, listed: boolean): Promise<Reply> {
    const { account, login } = connection.identity
    const { db, tables, restrictions } = this.deps
    const [room] = await waitingRooms(tables, [table])
    if (!room) return notOpen()
    if (playersIn(room)[0]?.account !== account) return refuse('host_only')
    const banned = listed && (await restrictions.refusalFor(account, 'matchmaking', login))
    if (banned) return banned
    await db.gameTable.update({ where: { id: table }, data: { listed } })
    return {}
  }

  async join(requester: Requester, table: string): Promise<Reply> {
    const { db, tables, restrictions, seating } = this.deps
    const [room] = await waitingRooms(tables, [table])
    if (room && sitsIn(room, requester.account.id)) return { table }
    const isListed = room && (await db.gameTable.count({ where: { id: table, listed: true } })) > 0
    if (!isListed || (await this.hasBannedHost(room))) return notOpen()
    const banned = await restrictions.refusalFor(
      requester.account.id,
      'matchmaking',
      requester.connection.identity.login,
    )
    return banned ?? sitWithoutCode(seating, requester, table)
  }

  /** Those with a free seat, the oldest first. */
  async read(): Promise<Listing[]> {
    const { db, tables } = this.deps
    const where = { status: 'waiting', listed: true } as const
    const rows = await db.gameTable.findMany({
      where,
      select: { id: true },
      orderBy: { createdAt: 'asc' },
      take: mostRead,
    })
    const ids = rows.map(({ id }) => id)
    const rooms = (await waitingRooms(tables, ids))
      .filter(hasFreeSeat)
      .sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id))
    const hidden = await hiddenAmong(
      db,
      rooms.flatMap((room) => playersIn(room)[0]?.account ?? []),
    )
    return (await Promise.all(rooms.map((room) => this.describe(room, hidden)))).flat()
  }

  private async describe(room: TableSummary, hidden: Set<string>): Promise<Listing[]> {
    const players = playersIn(room)
    const [host] = players
    if (!host || (await this.hasBannedHost(room))) return []
    const blocks = await Promise.all(players.map(({ account }) => this.deps.blocks.of(account)))
    return [
      {
        id: room.id,
        game: room.game,
        host: hidden.has(host.account) ? null : { account: host.account, name: host.name },
        taken: players.length,
        seats: room.seats.length,
        shutOut: new Set([...room.removed, ...blocks.flatMap(({ avoided }) => [...avoided])]),
      },
    ]
  }

  private async hasBannedHost(room: TableSummary): Promise<boolean> {
    const [host] = playersIn(room)
    return host !== undefined && (await this.deps.restrictions.refusalFor(host.account, 'matchmaking')) !== undefined
  }
}
