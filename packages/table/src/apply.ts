import type { Instant } from '@seatkeeper/protocol'
import type { Game, GameTypes } from './game.ts'
import type { Moment, Setup, TableState } from './model.ts'
import { emptyBoard, followGame, reduceBoard } from './reduce/board.ts'
import { applyNote, emptyRecord, reduceRecord } from './reduce/records.ts'
import { reduceEarlier } from './reduce/undoable.ts'
import type { Step, TableEvent } from './step.ts'

export function emptyTable<G extends GameTypes>(game: Game<G>, setup: Setup<G>, at: Instant): TableState<G> {
  const board = emptyBoard(setup, setup.seatCount ?? game.seats, at)
  return { board, game: null, records: board.seats.map(() => emptyRecord()), exits: [] }
}

/** The only way that a table changes, live and in recovery. The state before the first step is null. */
export function apply<G extends GameTypes>(game: Game<G>, before: TableState<G> | null, step: Step<G>): TableState<G> {
  const moment = { seq: step.seq, at: step.at }
  let state = step.setup ? emptyTable(game, step.setup, step.at) : before
  if (state?.board.seq !== step.seq - 1) throw new Error(`Step ${step.seq} does not follow ${state?.board.seq ?? 0}`)
  for (const event of step.events) state = applyEvent(game, state, event, moment)
  // A step may hold notes alone.
  if (step.events.length === 0) state = { ...state, board: { ...state.board, ...moment } }
  return step.notes.reduce(applyNote, state)
}

export function applyEvent<G extends GameTypes>(
  game: Game<G>,
  state: TableState<G>,
  event: TableEvent<G>,
  moment: Moment,
): TableState<G> {
  let board = reduceBoard(state.board, event, moment)
  let position = state.game
  if (event.type === 'started') position = game.start(event.options)
  if ('game' in event) {
    const mover = event.type === 'dealt' ? null : event.seat
    position = game.apply(position, event.game, mover)
    board = followGame(board, game.progress(position), mover)
  }
  if (event.type === 'taken_back') {
    position = event.position
    board = followGame(board, game.progress(position), null)
  }
  const earlier = reduceEarlier(state, event)
  const records = state.records.map((record, seat) => reduceRecord(game, record, seat, event, board))
  return { board, game: position, records, exits: state.exits, ...(earlier && { earlier }) }
}
