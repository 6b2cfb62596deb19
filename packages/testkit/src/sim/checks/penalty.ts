import type { AbandonKind, Instant, Mode } from '@seatkeeper/protocol'
import { type AbandonEffect, penaltyFor } from '@seatkeeper/table'
import type { Dice } from '../dice.ts'

const minute = 60_000
const day = 24 * 60 * minute

/** Gives the player a past at random, and compares the penalty rule's answer with the published table. */
export function wrongPenalty(
  record: AbandonEffect,
  { kind, mode, at }: { kind: AbandonKind; mode: Mode; at: Instant },
  dice: Dice,
): string | undefined {
  const past = Array.from({ length: dice.below(12) }, () => ({
    at: at - dice.between(1, 8) * day,
    kind: dice.pick(['counted', 'counted', 'counted', 'harmless', 'excused', 'pardoned'] as const),
  }))
  const earlier = past.filter((abandon) => abandon.kind === 'counted' && abandon.at > at - 7 * day).length
  const multiplier = [1, 1, 1, 2, 2][earlier] ?? 5
  const costs = {
    casual: [0, 0],
    ranked: [50 * multiplier, 5 * minute * multiplier],
    tournament: [100 * multiplier, day],
  }
  const due = kind === 'counted' ? [...costs[mode], mode === 'tournament'] : [0, 0, false]

  const penalty = penaltyFor({ at, kind: record.kind, mode: record.mode }, past, record.rules)
  const given = [penalty?.deduction ?? 0, penalty?.ban ?? 0, penalty?.disqualified ?? false]
  return String(given) === String(due)
    ? undefined
    : `its deduction, ban and disqualification are ${String(given)}, not ${String(due)}`
}
