import {
  apply,
  type GameTypes,
  type NamedGame,
  playerAt,
  type Step,
  type TableState,
  tableTime,
} from '@seatkeeper/table'

/** A move is slow once it has taken this much of its clock. */
const slowFrom = 0.75

export interface ClockUse {
  moves: number
  slowMoves: number
}

/** By account. The stand-in's moves and decisions that expired are left out, and so is a match that kept nobody waiting. */
export function clockUseIn(game: NamedGame, steps: Step<GameTypes>[]): Map<string, ClockUse> {
  const byAccount = new Map<string, ClockUse>()
  let state: TableState<GameTypes> | null = null
  for (const step of steps) {
    const board = state?.board
    for (const event of step.events) {
      if (event.type !== 'moved' || !board || board.humansDealtIn < 2) continue
      const [player, decision] = [playerAt(board, event.seat), board.decisions[event.seat]]
      if (!player || !decision || decision.expired) continue
      const isSlow = tableTime(board.clock, step.at) - decision.since >= slowFrom * board.rules.limits.decision
      const { moves = 0, slowMoves = 0 } = byAccount.get(player.account) ?? {}
      byAccount.set(player.account, { moves: moves + 1, slowMoves: slowMoves + Number(isSlow) })
    }
    state = apply(game, state, step)
  }
  return byAccount
}
