import type { AbsenceEnding } from '@seatkeeper/protocol'
import { awaySince } from '../away.ts'
import type { GameTypes, SeatIndex } from '../game.ts'
import type { Absence, Board, Human } from '../model.ts'
import { inMatch, isPlayer } from '../seating.ts'
import { instantOf } from '../table-clock.ts'

/** Opens or closes a seat's absence so that it agrees with the board. Only absences in a match are recorded. */
export function followPresence(absence: Absence | null, board: Board<GameTypes>, seat: SeatIndex): Absence | null {
  const human = board.seats[seat]
  if (human?.kind !== 'human') return absence
  const open = absence?.end === null ? absence : null

  if (!inMatch(board) || !isPlayer(human) || awaySince(human) === Infinity) {
    return open ? { ...open, end: { seq: board.seq, how: ending(human) } } : absence
  }
  const reason = human.presence.kind === 'disconnected' ? human.presence.reason : (open?.reason ?? 'autoplay')
  if (open) return open.reason === reason ? open : { ...open, reason }
  const since = Math.min(board.at, instantOf(board.clock, awaySince(human), board.at))
  return { seq: board.seq, since, reason, latency: null, report: null, standInMoves: [], end: null }
}

function ending(human: Human): AbsenceEnding {
  if (human.presence.kind === 'abandoned' || human.presence.kind === 'kicked') return human.presence.kind
  return awaySince(human) === Infinity ? 'returned' : 'match_ended'
}
