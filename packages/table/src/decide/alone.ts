import { type Refusal, refuse } from '@seatkeeper/protocol'
import type { GameTypes } from '../game.ts'
import { hasWaited, isAlone, isChallenge, isUntimed, players } from '../seating.ts'
import type { Draft } from './draft.ts'

/** With no clock running there is no limit to reach, so the match waits from the drop. */
export function waitIfDropped<G extends GameTypes>(draft: Draft<G>): void {
  const { board } = draft
  if (!isUntimed(board) || (board.clock.pause && board.clock.pause.by !== 'background')) return
  const presence = players(board)[0]?.human.presence
  if (presence?.kind === 'disconnected' && presence.reason !== 'no_show') draft.emit({ type: 'paused', by: 'alone' })
}

export function setTimed<G extends GameTypes>(draft: Draft<G>, on: boolean): Refusal | undefined {
  const { board } = draft
  if (!isAlone(board)) return refuse('wrong_phase')
  if (isChallenge(board)) return refuse('forbidden')
  if (board.alone?.timed !== on) draft.emit({ type: 'timed', on })
  return undefined
}

export function closeIfWaited<G extends GameTypes>(draft: Draft<G>): Refusal | undefined {
  if (!hasWaited(draft.board)) return refuse('already_seated')
  draft.emit({ type: 'ended', ending: { kind: 'closed' } })
  return undefined
}
