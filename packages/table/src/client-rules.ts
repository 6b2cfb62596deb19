import type { Action, AwayLimits, Instant, ViewRules, WireStep } from '@seatkeeper/protocol'
import { timeLeftAway } from './away.ts'
import type { GameTypes, GameView, SeatIndex } from './game.ts'
import { type Games, requireGame } from './games.ts'
import type { Board, TableView } from './model.ts'
import { followGame, reduceBoard } from './reduce/board.ts'
import { reduceRecap } from './reduce/recap.ts'
import { playerAt } from './seating.ts'
import type { SeatEvent, SeatStep } from './step.ts'
import { tableTime } from './table-clock.ts'
import { stepToUndo } from './take-backs.ts'

/** What a client is handed, so that it need not know the table or the game. */
export function viewRules<G extends GameTypes>(games: Games<GameView<G>>): ViewRules<TableView<G>> {
  return {
    foldView: (view, step: WireStep) => foldView(requireGame(games, view.board), view, step as SeatStep<G>),
    predict: (view, action) => predict(requireGame(games, view.board), view, action),
    decisionFor: ({ board, you }, action) => (you === null ? 0 : decisionFor(board, you, action)),
    hasEnded: ({ board }) => board.phase.kind === 'ended',
    awayLimits,
  }
}

export function foldView<G extends GameTypes>(game: GameView<G>, view: TableView<G>, step: SeatStep<G>): TableView<G> {
  const moment = { seq: step.seq, at: step.at }
  const foldEvent = ({ you, ...before }: TableView<G>, event: SeatEvent<G>): TableView<G> => {
    let board = reduceBoard(before.board, event, moment)
    let position = before.game
    if (event.type === 'started') position = event.game
    else if (event.type === 'taken_back') {
      position = event.position
      board = followGame(board, game.progress(position), null)
    } else if ('game' in event) {
      const mover = event.type === 'dealt' ? null : event.seat
      position = game.foldView(position, event.game, mover)
      board = followGame(board, game.progress(position), mover)
    }
    return { board, you, game: position, recap: reduceRecap(before.recap, you, event, step.seq) }
  }
  const folded = step.events.reduce(foldEvent, view)
  return { ...folded, board: { ...folded.board, ...moment } }
}

/** The question that an action answers, named by the step that asked it. 0 for an action that answers none. */
export function decisionFor(board: Board<GameTypes>, seat: SeatIndex, action: Action): number {
  switch (action.type) {
    case 'move':
      return board.decisions[seat]?.seq ?? 0
    case 'ready':
      return 'seq' in board.phase ? board.phase.seq : 0
    case 'resume':
      return board.clock.pause?.seq ?? 0
    case 'take_back':
      return stepToUndo(board, action.what) ?? 0
    default:
      return 0
  }
}

function predict<G extends GameTypes>(game: GameView<G>, view: TableView<G>, action: Action): TableView<G> {
  const { board, you } = view
  if (you === null) return view
  if (action.type === 'ready') {
    const event = { type: 'ready', seat: you, ready: action.ready } as const
    return { ...view, board: reduceBoard(board, event, { seq: board.seq, at: board.at }) }
  }
  if (action.type !== 'move' || !board.decisions[you]) return view
  const position = game.predict(view.game, action.move)
  return { ...view, game: position, board: { ...board, decisions: board.decisions.with(you, null) } }
}

function awayLimits({ board, you }: TableView<GameTypes>, at: Instant): AwayLimits | undefined {
  const human = you === null ? undefined : playerAt(board, you)
  if (!human || board.phase.kind === 'ended') return undefined
  const { rules } = board
  const { backgroundAllowance } = rules.presence
  if (board.phase.kind === 'waiting') {
    return { disconnection: rules.table.waitingSeat, total: Infinity, backgroundAllowance }
  }
  const total = timeLeftAway(human, rules, tableTime(board.clock, at))
  return { disconnection: rules.limits.disconnection, total, backgroundAllowance }
}
