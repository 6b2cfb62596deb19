import type { GameTypes } from '../game.ts'
import type { Board, Human, TableTime } from '../model.ts'
import { inMatch, players } from '../seating.ts'
import type { Draft } from './draft.ts'

/** When everyone vanishes at once, the likelier cause is the server's own network. Says whether grace was given. */
export function excuseDroppingTogether<G extends GameTypes>(draft: Draft<G>): boolean {
  const excused = droppedTogether(draft.board, draft.time)
  if (excused) draft.emit({ type: 'graced', why: 'dropped_together' })
  return excused
}

function droppedTogether(board: Board<GameTypes>, time: TableTime): boolean {
  const { togetherWithin, togetherAtLeast, standInWait } = board.rules.faults
  const humans = players(board).map(({ human }) => human)
  const enough = humans.length >= togetherAtLeast || (humans.length === 2 && board.humansDealtIn === 2)
  if (!inMatch(board) || !enough) return false

  const starts = humans.map(unexplainedSince)
  const latest = Math.max(...starts)
  if (latest > time || latest - Math.min(...starts) > togetherWithin) return false

  // Grace restarts every disconnection at one instant. Were that a new drop, one flapping line could stop the table.
  const isNew = (human: Human) => unexplainedSince(human) > (human.grace?.standInFrom ?? -Infinity) - standInWait
  return humans.every(isNew) || humans.some(({ grace }) => grace === null)
}

function unexplainedSince({ presence }: Human): TableTime {
  return presence.kind === 'disconnected' && presence.reason !== 'page_closed' ? presence.since : Infinity
}
