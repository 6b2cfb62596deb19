import type { Mode, Policy } from '@seatkeeper/protocol'
import type { Rules } from './model.ts'

export function rulesFor(policy: Policy, mode: Mode): Rules {
  const { presence, standIn, table, faults, penalties, rating } = policy
  return { presence, standIn, table, faults, penalties, rating, limits: policy.modes[mode] }
}
