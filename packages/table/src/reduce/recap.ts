import type { GameTypes, Viewer } from '../game.ts'
import type { StandInMove } from '../model.ts'
import type { SeatEvent, TableEvent } from '../step.ts'

/** More than one seat plays in a whole match. */
const longestRecap = 1_000

/** What the stand-in has played for a seat since the player's own last move. */
export function reduceRecap<G extends GameTypes>(
  recap: StandInMove<G>[],
  seat: Viewer,
  event: TableEvent<G> | SeatEvent<G>,
  seq: number,
): StandInMove<G>[] {
  if (event.type === 'stood_in' && event.seat === seat)
    return [...recap, { seq, move: event.move }].slice(-longestRecap)
  if (event.type === 'dealt' && !event.again && recap.length > 0)
    return recap.map((played) => ({ ...played, handsAgo: (played.handsAgo ?? 0) + 1 }))
  if (event.type === 'moved' && event.seat === seat && recap.length > 0) return []
  return event.type === 'taken_back' ? recap.filter((played) => played.seq < event.from) : recap
}
