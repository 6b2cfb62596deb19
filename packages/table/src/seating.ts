import type { GameTypes, SeatIndex } from './game.ts'
import type { Board, Human, Seat } from './model.ts'

type AnyBoard = Board<GameTypes>

/** A human who has neither abandoned nor been kicked. */
export function isPlayer(seat: Seat | undefined): seat is Human & { presence: { kind: 'here' | 'disconnected' } } {
  return seat?.kind === 'human' && (seat.presence.kind === 'here' || seat.presence.kind === 'disconnected')
}

export function playerAt(board: AnyBoard, seat: SeatIndex): Human | undefined {
  const occupant = board.seats[seat]
  return isPlayer(occupant) ? occupant : undefined
}

export function players(board: AnyBoard): { seat: SeatIndex; human: Human }[] {
  // Called several times for each move, and `flatMap` is slow.
  const found = []
  for (const [seat, human] of board.seats.entries()) if (isPlayer(human)) found.push({ seat, human })
  return found
}

export function seatOf(board: AnyBoard, account: string): SeatIndex | undefined {
  return players(board).find(({ human }) => human.account === account)?.seat
}

export function hostSeat(board: AnyBoard): SeatIndex | undefined {
  return players(board).sort((a, b) => a.human.seatedAt - b.human.seatedAt)[0]?.seat
}

export function isPrivate(board: AnyBoard): boolean {
  return board.code !== null
}

export function mayBeWatched(board: AnyBoard): boolean {
  return isPrivate(board) ? board.allowsOnlookers === true : !isChallenge(board)
}

/** The daily deal. Its player is given no help: no hint, no take-back and no stand-in. */
export function isChallenge(board: AnyBoard): boolean {
  return board.challenge !== undefined
}

/** Something was taken back, so the match counts for nothing. */
export function isPractice(board: AnyBoard): boolean {
  return board.takeBacks !== undefined
}

export function inMatch({ phase }: AnyBoard): boolean {
  return phase.kind === 'playing' || phase.kind === 'between'
}

/** Whether the rules of playing alone hold. They end for good when a second human takes a seat. */
export function isAlone(board: AnyBoard): boolean {
  return board.alone !== undefined && inMatch(board) && board.seats.filter(({ kind }) => kind === 'human').length === 1
}

export function isUntimed(board: AnyBoard): boolean {
  return board.alone?.timed === false && isAlone(board)
}

/** Such a match holds no account: its player can leave it, or start another, with no record. */
export function hasWaited(board: AnyBoard): boolean {
  return board.alone?.hasWaited === true && isAlone(board)
}
