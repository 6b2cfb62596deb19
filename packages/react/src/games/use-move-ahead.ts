import { useEffect, useEffectEvent, useState } from 'react'
import type { MatchView } from './game-ui.ts'
import { t } from './text.ts'
import { isOnAutoplay, useIsInCharge } from './use-is-in-charge.ts'

export interface MoveAhead<Move> {
  /** Whether the player is waiting for their turn, and could choose for it. */
  isPossible: boolean
  /** They have asked to choose, whether or not they have chosen yet. */
  isBegun: boolean
  move: Move | undefined
  /** Why the move that they chose was not made. */
  objection: string | undefined
  /** Without a move, it only begins. */
  choose: (move?: Move) => void
  withdraw: () => void
}

interface Rules<Move> {
  /** Names the player's coming turn: it changes with the hand and with each of their moves. Undefined if none can be prepared. */
  turn: string | undefined
  /** In words. It is asked once the turn has come. */
  whyIllegal: (move: Move) => string | undefined
  play: (move: Move) => void
}

type Plan<Move> = { turn: string } & ({ kind: 'begun'; move?: Move } | { kind: 'dropped'; objection: string })

/** A move chosen before the player's turn. It is made when that very turn comes, if it is still legal. */
export function useMoveAhead<Move>(view: MatchView, rules: Rules<Move>): MoveAhead<Move> {
  const { board, you } = view
  const isInCharge = useIsInCharge(view)
  const turn = rules.turn === undefined || isOnAutoplay(view) ? undefined : `${board.takeBacks} ${rules.turn}`
  const [kept, setPlan] = useState<Plan<Move>>()
  const plan = kept?.turn === turn ? kept : undefined
  if (kept !== plan) setPlan(undefined)

  const isTurn = Boolean(board.decisions[you ?? -1])
  const isDue = plan?.kind === 'begun' && (!isInCharge || (isTurn && !board.clock.pause))
  const settle = useEffectEvent(() => {
    if (plan?.kind !== 'begun' || plan.move === undefined) return setPlan(undefined)
    const why = isInCharge ? rules.whyIllegal(plan.move) : t('ahead.interrupted')
    setPlan(
      why === undefined ? undefined : { turn: plan.turn, kind: 'dropped', objection: t('ahead.dropped', { why }) },
    )
    if (why === undefined) rules.play(plan.move)
  })
  useEffect(() => {
    if (isDue) settle()
  }, [isDue])

  return {
    isPossible: turn !== undefined && isInCharge && !isTurn && !board.clock.pause,
    isBegun: plan?.kind === 'begun',
    move: plan?.kind === 'begun' ? plan.move : undefined,
    objection: plan?.kind === 'dropped' ? plan.objection : undefined,
    choose: (move) => setPlan(turn === undefined ? undefined : { turn, kind: 'begun', move }),
    withdraw: () => setPlan(undefined),
  }
}
