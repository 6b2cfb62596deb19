import { nameKey } from '@seatkeeper/api/accounts'
import { type EndedRoom, type RoomRow, roomEnding, roomsApi } from '@seatkeeper/api/admin'
import { refuse } from '@seatkeeper/protocol'
import { isPlayer } from '@seatkeeper/table'
import type { Tables } from '../../club/cluster/tables.ts'
import type { AdminApi } from '../../club/staff/admin-api.ts'
import { pageFrom, sliceOf } from '../../club/staff/list-paging.ts'
import { isAway, type TableSummary } from '../../club/tables/summary.ts'
import type { Database } from '../../platform/database/storage.ts'
import type { Prisma } from '../../platform/generated/prisma/client.ts'
import { idIn, withPlayer } from './filters.ts'

function toRow({ id, game, mode, phase, paused, seats, seq, practice, private: isPrivate }: TableSummary): RoomRow {
  const players = seats.filter(isPlayer).map((human) => ({ id: human.account, name: human.name, away: isAway(human) }))
  const state = paused ? 'paused' : phase === 'waiting' ? 'waiting' : 'playing'
  return {
    id,
    game,
    mode,
    private: isPrivate,
    practice,
    state,
    players,
    away: players.filter(({ away }) => away).length,
    steps: seq,
  }
}

function searchFor(typed: string): (room: RoomRow) => boolean {
  const id = idIn(typed)
  const part = nameKey(typed)
  if (id) return (room) => room.id === id || room.players.some((player) => player.id === id)
  return ({ players }) => players.some(({ name }) => nameKey(name).includes(part))
}

const compare = (a: string | number, b: string | number) => (a < b ? -1 : a > b ? 1 : 0)

const withPlayers = { participants: { include: withPlayer, orderBy: { seat: 'asc' } } } as const

function toEnded(table: Prisma.GameTableGetPayload<{ include: typeof withPlayers }>): EndedRoom {
  const players = table.participants.map(({ account, score }) => ({ ...account, score }))
  return { ...table, status: roomEnding.parse(table.status), players }
}

export function roomRoutes(admin: AdminApi, db: Database, tables: Tables): void {
  admin.serve(roomsApi.list, async ({ player, mode, state, page, sort, order }) => {
    const rooms = (await tables.list())
      .map(toRow)
      .filter((room) => !mode || room.mode === mode)
      .filter((room) => !state || (state === 'away' ? room.away > 0 : room.state === state))
      .filter(player ? searchFor(player) : () => true)
      .sort((a, b) => (compare(a[sort], b[sort]) || compare(a.id, b.id)) * (order === 'asc' ? 1 : -1))
    const { skip, take } = sliceOf(page)
    return { total: rooms.length, rows: rooms.slice(skip, skip + take) }
  })

  admin.serve(roomsApi.ended, (query) => {
    const where = { status: query.status }
    return pageFrom(query, db.gameTable.count({ where }), async (page) =>
      (await db.gameTable.findMany({ where, include: withPlayers, ...page })).map(toEnded),
    )
  })

  admin.serve(roomsApi.read, async ({ id }) => {
    const live = await tables.inspect(id)
    if (live) return { kind: 'live' as const, serverTime: Date.now(), ...live }
    const where = { id, status: { in: roomEnding.options } }
    const table = await db.gameTable.findUnique({ where, include: withPlayers })
    return table ? { kind: 'ended' as const, ...toEnded(table) } : refuse('no_such_table')
  })
}
