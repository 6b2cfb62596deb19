import { type AbandonCause, type Exit, type Refusal, refuse } from '@seatkeeper/protocol'
import type { GameTypes, SeatIndex } from '../game.ts'
import type { Board, Human } from '../model.ts'
import { abandonKindAt } from '../penalty.ts'
import { inMatch, isAlone, isPrivate, playerAt, players, seatOf } from '../seating.ts'
import { standings } from '../standings.ts'
import type { Draft } from './draft.ts'

export function abandon<G extends GameTypes>(draft: Draft<G>, seat: SeatIndex, cause: AbandonCause): void {
  const excused = cause !== 'left' && Boolean(playerAt(draft.board, seat)?.grace)
  noteExit(draft, seat, { how: 'abandoned', cause, mayReturn: isPrivate(draft.board) })
  draft.emit({ type: 'abandoned', seat, cause, kind: excused ? 'excused' : abandonKindAt(draft.board) })
}

export function reachLimit<G extends GameTypes>(draft: Draft<G>, seat: SeatIndex, cause: AbandonCause): void {
  if (isAlone(draft.board)) draft.emit({ type: 'paused', by: 'alone' })
  else if (nobodyCame(draft.board)) draft.emit({ type: 'graced', why: 'dropped_together' })
  else abandon(draft, seat, cause)
}

/** A table that is dealt during an outage loses no connection by which to notice it. */
function nobodyCame(board: Board<GameTypes>): boolean {
  const humans = players(board).map(({ human }) => human)
  const neverCame = ({ presence, grace }: Human) =>
    presence.kind === 'disconnected' && presence.reason === 'no_show' && !grace
  return humans.length > 1 && humans.every(neverCame)
}

export function unseat<G extends GameTypes>(draft: Draft<G>, seat: SeatIndex, timedOut: boolean): void {
  noteExit(draft, seat, { how: 'unseated', timedOut })
  draft.emit({ type: 'unseated', seat })
}

export function kick<G extends GameTypes>(
  draft: Draft<G>,
  account: string,
  exit: Extract<Exit, { how: 'kicked' }>,
): Refusal | undefined {
  const seat = seatOf(draft.board, account)
  if (seat === undefined) return refuse('not_seated')
  noteExit(draft, seat, exit)
  draft.emit({ type: inMatch(draft.board) ? 'kicked' : 'unseated', seat })
  return undefined
}

function noteExit<G extends GameTypes>(draft: Draft<G>, seat: SeatIndex, exit: Exit): void {
  const human = playerAt(draft.board, seat)
  if (human) draft.note({ type: 'exit', account: human.account, exit })
}

export function endIfDone<G extends GameTypes>(draft: Draft<G>): void {
  const { board, game, state } = draft
  if (board.phase.kind === 'ended') return
  if (state.game !== null && game.progress(state.game).stage === 'over') {
    const ending = { kind: 'finished', standings: standings(board.seats, game.scores(state.game), game) } as const
    draft.emit({ type: 'ended', ending })
  } else if (players(board).length === 0) {
    draft.emit({ type: 'ended', ending: inMatch(board) ? { kind: 'void', by: 'deserted' } : { kind: 'closed' } })
  }
}
