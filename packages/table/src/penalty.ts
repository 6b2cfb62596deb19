import type { AbandonKind, Duration, Instant, Mode } from '@seatkeeper/protocol'
import type { GameTypes } from './game.ts'
import type { Board, Rules } from './model.ts'
import { isPrivate, players } from './seating.ts'

/** The kind of an abandon at this table, unless it is excused. With no other human left, it harms nobody. */
export function abandonKindAt(board: Board<GameTypes>): 'counted' | 'harmless' {
  return isPrivate(board) || players(board).length < 2 ? 'harmless' : 'counted'
}

export interface Abandon {
  at: Instant
  kind: AbandonKind
}

export interface Penalty<Earlier extends Abandon = Abandon> {
  level: number
  multiplier: number
  /** The earlier abandons that set the level. */
  because: Earlier[]
  /** Before the rating's floor is applied. */
  deduction: number
  ban: Duration
  disqualified: boolean
}

/**
 * The whole penalty rule. A penalty with no deduction and no ban is a warning; an excused abandon has none at all.
 * `history` is the player's other abandons, of any age and kind.
 */
export function penaltyFor<Earlier extends Abandon>(
  abandon: Abandon & { mode: Mode },
  history: readonly Earlier[],
  { limits, penalties }: Pick<Rules, 'limits' | 'penalties'>,
): Penalty<Earlier> | null {
  if (abandon.kind === 'harmless') {
    return { level: 0, multiplier: 1, because: [], deduction: 0, ban: 0, disqualified: false }
  }
  if (abandon.kind !== 'counted') return null

  const because = history.filter(
    ({ kind, at }) => kind === 'counted' && at <= abandon.at && abandon.at - at < penalties.window,
  )
  const level = penalties.levels.findLastIndex(({ from }) => because.length >= from)
  const multiplier = penalties.levels[level]?.multiplier ?? 1
  return {
    level,
    multiplier,
    because,
    deduction: limits.deduction * multiplier,
    ban: limits.banScales ? limits.ban * multiplier : limits.ban,
    disqualified: abandon.mode === 'tournament',
  }
}
