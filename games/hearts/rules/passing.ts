import { type HeartsOptions, houseRules } from './schemas.ts'
import type { PassDirection } from './seats.ts'

const CYCLES: Record<Required<HeartsOptions>['passing'], PassDirection[]> = {
  'left-across-right-hold': ['left', 'across', 'right', 'none'],
  'left-right-across-hold': ['left', 'right', 'across', 'none'],
  'left-right-across': ['left', 'right', 'across'],
  left: ['left'],
  hold: ['none'],
}

/** Hands are numbered from 1. */
export function passDirectionOf(handNumber: number, options: HeartsOptions): PassDirection {
  const cycle = CYCLES[houseRules(options).passing]
  return cycle[(handNumber - 1) % cycle.length] ?? 'none'
}
