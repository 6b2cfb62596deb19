import type { Game, GameTypes, Viewer } from './game.ts'
import type { TableState, TableView } from './model.ts'
import type { SeatEvent, SeatStep, Step, TableEvent } from './step.ts'

// Everything that a client is sent about a table is built in this file, and nowhere else.

export function viewFor<G extends GameTypes>(game: Game<G>, state: TableState<G>, viewer: Viewer): TableView<G> {
  const { board } = state
  return {
    // An empty code still says that the table is private.
    board: viewer === null && board.code ? { ...board, code: '' } : board,
    you: viewer,
    game: state.game === null ? null : game.viewFor(state.game, viewer),
    recap: viewer === null ? [] : (state.records[viewer]?.recap ?? []),
  }
}

export function stepFor<G extends GameTypes>(game: Game<G>, step: Step<G>, viewer: Viewer): SeatStep<G> {
  return { seq: step.seq, at: step.at, events: step.events.map((event) => eventFor(game, event, viewer)) }
}

function eventFor<G extends GameTypes>(game: Game<G>, event: TableEvent<G>, viewer: Viewer): SeatEvent<G> {
  switch (event.type) {
    case 'started':
      return { type: 'started', game: game.viewFor(game.start(event.options), viewer) }
    case 'dealt':
      return { ...event, game: game.eventFor(event.game, viewer, null) }
    case 'moved':
      return { type: 'moved', seat: event.seat, game: game.eventFor(event.game, viewer, event.seat) }
    case 'stood_in': {
      const shown = { type: event.type, seat: event.seat, game: game.eventFor(event.game, viewer, event.seat) }
      return viewer === event.seat ? { ...shown, move: event.move } : shown
    }
    case 'taken_back':
      return { ...event, position: game.viewFor(event.position, viewer) }
    default:
      return event
  }
}
