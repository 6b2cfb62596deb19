import type { Instant } from '@seatkeeper/protocol'
import { type BotTurn, botTurns, type GameTypes, type SeatIndex, type TableState, viewFor } from '@seatkeeper/table'
import type { TableOptions } from './seams.ts'

/** Asks bots and stand-ins for their moves. They think outside the table's queue, and see only their seat's view. */
export class BotTurns<G extends GameTypes> {
  private readonly thinking = new Set<SeatIndex>()

  constructor(
    private readonly options: Pick<TableOptions<G>, 'game' | 'bot'>,
    private readonly table: {
      play(turn: BotTurn, move: G['move'], chosenIn: G['state']): void
      fail(error: unknown): void
    },
  ) {}

  /** Starts every turn that is due, and says when the next one is. */
  start(state: TableState<G>, now: Instant): Instant {
    for (const turn of botTurns(state.board)) {
      if (this.thinking.has(turn.seat)) continue
      if (turn.at > now) return turn.at
      this.thinking.add(turn.seat)
      this.think(state, turn).catch((error: unknown) => this.table.fail(error))
    }
    return Infinity
  }

  /** The table has dealt with the seat's move. */
  finish(seat: SeatIndex): void {
    this.thinking.delete(seat)
  }

  private async think(state: TableState<G>, turn: BotTurn): Promise<void> {
    const { game, bot } = this.options
    this.table.play(turn, await bot(viewFor(game, state, turn.seat).game, turn.level, game, state.board), state.game)
  }
}
