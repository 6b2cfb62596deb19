import { roomsApi, type StaffMember } from '@seatkeeper/api/admin'
import { isRefusal, refuse } from '@seatkeeper/protocol'
import { type Order, players, seatOf } from '@seatkeeper/table'
import type { Tables } from '../../club/cluster/tables.ts'
import type { Notifier } from '../../club/notices/notifier.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { audited, record } from '../../club/staff/audit.ts'
import { isLive } from '../../club/tables/records.ts'
import type { Database } from '../../platform/database/storage.ts'

type StaffOrder = Extract<Order, { type: 'pause' | 'resume' | 'kick' | 'void' }>

export function roomActionRoutes(admin: AdminApi, db: Database, tables: Tables, notifier: Notifier): void {
  const boardOf = async (id: string) => (await tables.inspect(id))?.view.board

  /**
   * A table's journal cannot share a transaction with the audit log. So the order is recorded first, and none is ever
   * carried out unrecorded; if the table then refuses it, that is recorded too.
   */
  async function give(staff: StaffMember, tableId: string, reason: string, order: StaffOrder) {
    const accountId = order.type === 'kick' ? order.account : undefined
    const board = await boardOf(tableId)
    // A table that no node can read has no board, and can still be voided.
    const isVoidable = order.type === 'void' && (await db.gameTable.count({ where: { id: tableId, ...isLive } })) > 0
    if (!board && !isVoidable) return refuse('no_such_table')
    if (board && accountId && seatOf(board, accountId) === undefined) return refuse('not_seated')

    const action = { action: `room_${order.type}`, reason, tableId, accountId } as const
    await record(db, staff, action)
    const outcome = await tables.submit(tableId, order)
    if (!isRefusal(outcome)) return {}
    const detail = { order: action.action, refusal: outcome.refused }
    await record(db, staff, { ...action, action: 'room_refused', detail })
    return outcome
  }

  admin.serve(roomsApi.pause, ({ id, reason }, staff) => give(staff, id, reason, { type: 'pause' }))
  admin.serve(roomsApi.resume, ({ id, reason }, staff) => give(staff, id, reason, { type: 'resume' }))
  admin.serve(roomsApi.kick, ({ id, account, reason }, staff) =>
    give(staff, id, reason, { type: 'kick', account, reason }),
  )
  admin.serve(roomsApi.void, ({ id, reason }, staff) =>
    give(staff, id, reason, { type: 'void', by: 'moderator', reason }),
  )

  admin.serve(roomsApi.message, async ({ id: table, text, reason }, staff) => {
    const board = await boardOf(table)
    if (!board) return refuse('no_such_table')
    return audited(db, staff, async (work) => {
      for (const { human } of players(board)) {
        work.afterCommit(() => notifier.notify(human.account, { type: 'announcement', text, table }))
      }
      return { action: 'room_message', reason, tableId: table, detail: { text }, answer: {} }
    })
  })
}
