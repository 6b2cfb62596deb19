import { type Refusal, type Reply, isRefusal, refuse } from '@seatkeeper/protocol'
import { isPlayer } from '@seatkeeper/table'
import type { Requester } from '../../club/admission/socket-requests.ts'
import type { Tables } from '../../club/cluster/tables.ts'
import type { TableSummary } from '../../club/tables/summary.ts'

/** The lobby's ways to a private table. */
export interface Seating {
  openTable(requester: Requester, game: string | undefined): Promise<Reply>
  sitAt(requester: Requester, table: string): Promise<Reply>
}

/** Each as its owner has it now, since a table's row is a moment behind. Any other table is left out. */
export async function waitingRooms(tables: Tables, ids: string[]): Promise<TableSummary[]> {
  const found = ids.length > 0 ? await tables.list([...new Set(ids)]) : []
  return found.filter((table) => table.private && table.phase === 'waiting')
}

/** The host is the first. */
export const playersIn = ({ seats }: TableSummary) => seats.filter(isPlayer).sort((a, b) => a.seatedAt - b.seatedAt)

export const sitsIn = (room: TableSummary, account: string) =>
  playersIn(room).some((player) => player.account === account)

export const hasFreeSeat = ({ seats }: TableSummary) => seats.some(({ kind }) => kind === 'empty')

/** The same whether the table has started, is closed or is barred by a block, so that it tells nobody of a block. */
export const notOpen = (): Refusal => refuse('no_such_table', 'not_open')

/** For someone who came by the table's id. They learn its code only from their seat. */
export async function sitWithoutCode(seating: Seating, requester: Requester, table: string): Promise<Reply> {
  const reply = await seating.sitAt(requester, table)
  return isRefusal(reply) && reply.refused === 'no_such_table' ? notOpen() : reply
}
