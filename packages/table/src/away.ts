import type { AbandonCause, Duration } from '@seatkeeper/protocol'
import type { Decision, Human, Rules, TableTime } from './model.ts'

// `Infinity` stands for never in this file, so that the earliest of several times is a plain minimum.

function disconnectedSince({ presence }: Human): TableTime {
  return presence.kind === 'disconnected' ? presence.since : Infinity
}

/** Disconnection and autoplay may overlap; a second of both is spent once. */
export function awaySince(human: Human): TableTime {
  return Math.min(disconnectedSince(human), human.autoplaySince ?? Infinity)
}

export function timeSpentAway(human: Human, time: TableTime): Duration {
  return human.spent + Math.max(0, time - awaySince(human))
}

/** What is left of the match's total. */
export function timeLeftAway(human: Human, rules: Rules, time: TableTime): Duration {
  return Math.max(0, rules.limits.total - timeSpentAway(human, time))
}

/** The first limit that the player reaches if they stay away. */
export function nextLimit(human: Human, { limits }: Rules): { time: TableTime; cause: AbandonCause } {
  const disconnection = disconnectedSince(human) + limits.disconnection
  const total = awaySince(human) + limits.total - human.spent
  return disconnection <= total ? { time: disconnection, cause: 'disconnection' } : { time: total, cause: 'total' }
}

/** From when the stand-in acts for a player. */
export function standInFrom(human: Human, rules: Rules, decision?: Decision): TableTime {
  const earliest = Math.min(
    human.autoplaySince ?? Infinity,
    disconnectedSince(human) + rules.standIn.after,
    // An expired decision stays the stand-in's, or "I'm back" would buy a new clock again and again.
    decision?.expired ? decision.since + rules.limits.decision : Infinity,
  )
  return Math.max(earliest, human.grace?.standInFrom ?? -Infinity)
}
