import { invitationsPath, roomPath, type TableInvitation } from '@seatkeeper/api/people'
import { isRefusal, type Reply, refuse } from '@seatkeeper/protocol'
import { batchedRows } from '@seatkeeper/store'
import type { Requester } from '../../club/admission/socket-requests.ts'
import type { Tables } from '../../club/cluster/tables.ts'
import type { Restrictions } from '../../club/discipline/restrictions.ts'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { Blocks } from '../../club/people/blocks.ts'
import type { TableSummary } from '../../club/tables/summary.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { TableInvitation as Row } from '../../platform/generated/prisma/client.ts'
import type { RateLimiter, RateLimits } from '../../platform/http/rate-limiter.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import { isCoPlayer } from './co-players.ts'
import { hasFreeSeat, notOpen, playersIn, type Seating, sitsIn, sitWithoutCode, waitingRooms } from './waiting-rooms.ts'

export interface InvitationDependencies {
  db: Database
  settings: Settings
  rateLimits: RateLimits
  tables: Tables
  restrictions: Restrictions
  blocks: Blocks
  notifier: Notifier
  seating: Seating
}

const mostRead = 20

const stands = ({ inviterId, inviteeId }: Row, room: TableSummary) =>
  hasFreeSeat(room) && sitsIn(room, inviterId) && !sitsIn(room, inviteeId) && !room.removed.includes(inviteeId)

/**
 * Invitations to a waiting room. Each is a row, and is checked against its table whenever it is read.
 * One that a block keeps from arriving looks, to its sender, like one that is not answered.
 */
export class Invitations {
  private readonly limiter: RateLimiter
  private readonly unanswered = batchedRows(
    (ids) =>
      this.deps.db.tableInvitation.findMany({
        where: { inviteeId: { in: ids }, declined: false },
        orderBy: { createdAt: 'asc' },
      }),
    ({ inviteeId }) => inviteeId,
  )

  constructor(private readonly deps: InvitationDependencies) {
    this.limiter = deps.rateLimits.create('invitations', deps.settings.limits.invitationsPerAccount)
  }

  async invite(requester: Requester, inviteeId: string, game: string | undefined): Promise<Reply> {
    const { db, tables, restrictions, seating } = this.deps
    const inviterId = requester.account.id
    const muted = await restrictions.refusalFor(inviterId, 'chat', requester.connection.identity.login)
    if (muted) return muted
    if (!(await isCoPlayer(db, inviterId, inviteeId))) return refuse('forbidden', 'not_co_player')

    const seat = await tables.seatOf(inviterId)
    if (seat) {
      const [room] = await waitingRooms(tables, [seat.tableId])
      if (!room) return refuse('already_seated')
      const isAsked = (await db.tableInvitation.count({ where: { tableId: room.id, inviteeId } })) > 0
      if (isAsked || sitsIn(room, inviteeId)) return { table: room.id }
      if (room.removed.includes(inviteeId)) return refuse('forbidden', 'was_removed')
      if (!hasFreeSeat(room)) return refuse('table_full')
    }
    if (!(await this.limiter.take(inviterId))) return refuse('rate_limited', 'too_many_invitations')

    const reply = seat ? { table: seat.tableId } : await seating.openTable(requester, game)
    if (isRefusal(reply) || !reply.table) return reply
    await db.tableInvitation.createMany({ data: { tableId: reply.table, inviterId, inviteeId }, skipDuplicates: true })
    await this.review([reply.table])
    return reply
  }

  /** Those that the account could accept now. */
  async to(account: string): Promise<TableInvitation[]> {
    const rows = (await this.unanswered(account)).slice(-mostRead)
    if (rows.length === 0) return []
    const rooms = await waitingRooms(
      this.deps.tables,
      rows.map(({ tableId }) => tableId),
    )
    const { avoided } = await this.deps.blocks.of(account)
    return rows.flatMap((row) => {
      const room = rooms.find(({ id }) => id === row.tableId)
      const players = room && stands(row, room) ? playersIn(room) : []
      const inviter = players.find((player) => player.account === row.inviterId)
      if (!room || !inviter || players.some((player) => avoided.has(player.account))) return []
      return { table: room.id, game: room.game, from: { account: inviter.account, name: inviter.name } }
    })
  }

  async accept(requester: Requester, table: string): Promise<Reply> {
    const { tables, seating } = this.deps
    const { id: account } = requester.account
    if ((await tables.seatOf(account))?.tableId === table) return { table }
    const isInvited = (await this.to(account)).some((invitation) => invitation.table === table)
    return isInvited ? sitWithoutCode(seating, requester, table) : notOpen()
  }

  async decline(inviteeId: string, tableId: string): Promise<void> {
    const where = { tableId, inviteeId, declined: false }
    const { count } = await this.deps.db.tableInvitation.updateMany({ where, data: { declined: true } })
    if (count > 0) await this.review([tableId])
  }

  /** After a change at these tables: deletes the invitations that have lapsed, and tells both sides to look again. */
  async review(ids: string[]): Promise<void> {
    const { db, tables, notifier, blocks } = this.deps
    const rows = await db.tableInvitation.findMany({ where: { tableId: { in: ids } } })
    const rooms = await waitingRooms(
      tables,
      rows.map(({ tableId }) => tableId),
    )
    // One that was declined stays for as long as the room waits, so that the room cannot ask again.
    const isKept = (row: Row, room: TableSummary) => (row.declined ? !sitsIn(room, row.inviteeId) : stands(row, room))
    const lapsed = rows.filter((row) => !rooms.some((room) => room.id === row.tableId && isKept(row, room)))
    const OR = lapsed.map(({ tableId, inviteeId }) => ({ tableId, inviteeId }))
    if (OR.length > 0) await db.tableInvitation.deleteMany({ where: { OR } })

    await Promise.all(
      rows.map(async ({ inviteeId, inviterId }) => {
        const { avoided } = await blocks.of(inviteeId)
        if (!avoided.has(inviterId)) notifier.notify(inviteeId, { type: 'changed', path: invitationsPath })
      }),
    )
    for (const { accountId, tableId } of await db.liveSeat.findMany({ where: { tableId: { in: ids } } })) {
      notifier.notify(accountId, { type: 'changed', path: roomPath(tableId) })
    }
  }
}
