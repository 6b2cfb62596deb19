import { roomsApi } from '@seatkeeper/api/admin'
import type { StaffClient } from '@seatkeeper/api/headless'
import { HAND_SIZE, type Hearts, PASS_SIZE } from '@seatkeeper/hearts/rules'
import { isRefusal } from '@seatkeeper/protocol'
import { seatOf, type TableView } from '@seatkeeper/table'

/** What the server holds about one player's seat. */
export interface SeatFacts {
  table: string
  phase: string
  isPaused: boolean
  owesMove: boolean
  cards: number
}

/** The server's side of things, read through the console, which shares no code with the players' screens. */
export class Club {
  constructor(readonly staff: StaffClient) {}

  async tables(): Promise<TableView<Hearts>[]> {
    const { rows } = await this.staff.call(roomsApi.list, {})
    const rooms = await Promise.all(rows.map(({ id }) => this.staff.attempt(roomsApi.read, { id })))
    return rooms.flatMap((room) => (!isRefusal(room) && room.kind === 'live' ? (room.view as TableView<Hearts>) : []))
  }

  async seatOf(account: string): Promise<SeatFacts | undefined> {
    for (const { board, game } of await this.tables()) {
      const seat = seatOf(board, account)
      if (seat === undefined) continue
      const played = game ? game.tricks.length + game.trick.filter((play) => play.seat === seat).length : HAND_SIZE
      const passed = game?.phase === 'passing' && game.hasPassed[seat] ? PASS_SIZE : 0
      return {
        table: board.id,
        phase: board.phase.kind,
        isPaused: board.clock.pause !== null,
        owesMove: Boolean(board.decisions[seat]),
        cards: HAND_SIZE - played - passed,
      }
    }
    return undefined
  }

  async keepsSeatFor(account: string): Promise<boolean> {
    const isOwn = (seat: TableView<Hearts>['board']['seats'][number]) =>
      seat.kind === 'human' && seat.account === account
    return (await this.tables()).some(({ board }) => board.seats.some(isOwn))
  }
}
