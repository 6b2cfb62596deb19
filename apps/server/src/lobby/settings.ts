import { TARGET_LIMITS } from '@seatkeeper/hearts'
import { count } from '@seatkeeper/protocol'
import { duration, positiveDuration, section } from '../settings/fields.ts'

export const lobbySettings = section({
  /** What a match is played to, unless a private table's host chooses otherwise. */
  targetScore: count.min(TARGET_LIMITS.min).max(TARGET_LIMITS.max).default(100),
  quickPlayWait: duration.default(5_000),
  /** How far apart the ratings at a ranked table may be at first. */
  rankedRange: count.default(100),
  rankedWidenBy: count.default(50),
  rankedWidenEvery: positiveDuration.default(5_000),
})
