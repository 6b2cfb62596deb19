import type { Instant, Mode } from '@seatkeeper/protocol'
import type { Board, GameTypes, NamedGame } from '@seatkeeper/table'
import {
  inMatch,
  isPlayer,
  isPractice,
  isPrivate,
  mayBeWatched,
  type Phase,
  type Seat,
  type TableState,
} from '@seatkeeper/table'

/** A live table, for lists. It holds no card. */
export interface TableSummary {
  id: string
  game: string
  node: string
  mode: Mode
  private: boolean
  practice: boolean
  /** Its match is being played, and is open to onlookers. */
  watchable: boolean
  phase: Phase['kind']
  paused: boolean
  seats: Seat[]
  /** The accounts that were removed, and cannot return. */
  removed: string[]
  scores: number[]
  seq: number
  /** When its last step happened. */
  at: Instant
  /** Why the database refuses its next step, while it does. */
  setAside?: string
}

export function isWatchable(board: Board<GameTypes>): boolean {
  return inMatch(board) && mayBeWatched(board) && board.clock.pause?.by !== 'alone'
}

type Outline = Pick<TableSummary, 'id' | 'mode' | 'seats'>

const stakes: Mode[] = ['tournament', 'ranked', 'casual']
const playersAt = ({ seats }: Outline) => seats.filter(isPlayer).length

/** The order in which tables are offered to onlookers. */
export function byInterest(a: Outline, b: Outline): number {
  return stakes.indexOf(a.mode) - stakes.indexOf(b.mode) || playersAt(b) - playersAt(a) || (a.id < b.id ? -1 : 1)
}

export function summarise(rules: NamedGame, { board, game, exits }: TableState<GameTypes>, node: string): TableSummary {
  const { id, mode, phase, clock, seats, seq, at } = board
  const scores = game !== null ? rules.scores(game) : seats.map(() => 0)
  return {
    id,
    game: rules.id,
    node,
    mode,
    private: isPrivate(board),
    practice: isPractice(board),
    watchable: isWatchable(board),
    phase: phase.kind,
    paused: !!clock.pause,
    seats,
    removed: exits.filter(({ exit }) => exit.how === 'kicked').map(({ account }) => account),
    scores,
    seq,
    at,
  }
}

export function isAway(seat: Seat): boolean {
  return isPlayer(seat) && (seat.presence.kind === 'disconnected' || seat.autoplaySince !== null)
}
