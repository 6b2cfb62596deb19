import { applyEvent } from '../apply.ts'
import type { Game, GameTypes } from '../game.ts'
import type { Context } from '../input.ts'
import type { Board, TableState, TableTime } from '../model.ts'
import type { Note, Step, TableEvent } from '../step.ts'
import { tableTime } from '../table-clock.ts'

/** A step being written. Each event is applied to a scratch copy at once, so the next rule sees its result. */
export class Draft<G extends GameTypes> {
  readonly step: Step<G>

  constructor(
    readonly game: Game<G>,
    public state: TableState<G>,
    readonly context: Context,
    isFault = false,
  ) {
    // Only a fault takes a journal's time back, since it alone makes up for that on the table's clock.
    const at = isFault ? context.now : Math.max(context.now, state.board.at)
    this.step = { seq: state.board.seq + 1, at, events: [], notes: [] }
  }

  get board(): Board<G> {
    return this.state.board
  }

  get time(): TableTime {
    return tableTime(this.board.clock, this.step.at)
  }

  emit(event: TableEvent<G>): void {
    this.step.events.push(event)
    this.state = applyEvent(this.game, this.state, event, { seq: this.step.seq, at: this.step.at })
  }

  note(note: Note): void {
    this.step.notes.push(note)
  }
}
