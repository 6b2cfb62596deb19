import type { Instant, Mode } from '@seatkeeper/protocol'
import type { GameTypes, NamedGame } from '@seatkeeper/table'
import { isPlayer, isPrivate, type Phase, type Seat, type TableState } from '@seatkeeper/table'

/** A live table, for lists. It holds no card. */
export interface TableSummary {
  id: string
  game: string
  node: string
  mode: Mode
  private: boolean
  phase: Phase['kind']
  paused: boolean
  seats: Seat[]
  scores: number[]
  seq: number
  /** When its last step happened. */
  at: Instant
  /** Why the database refuses its next step, while it does. */
  setAside?: string
}

export function summarise(rules: NamedGame, { board, game }: TableState<GameTypes>, node: string): TableSummary {
  const { id, mode, phase, clock, seats, seq, at } = board
  const scores = game !== null ? rules.scores(game) : seats.map(() => 0)
  return {
    id,
    game: rules.id,
    node,
    mode,
    private: isPrivate(board),
    phase: phase.kind,
    paused: !!clock.pause,
    seats,
    scores,
    seq,
    at,
  }
}

export function isAway(seat: Seat): boolean {
  return isPlayer(seat) && (seat.presence.kind === 'disconnected' || seat.autoplaySince !== null)
}
