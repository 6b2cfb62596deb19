import type { Instant } from '@seatkeeper/protocol'
import type { Settings } from '../../platform/settings/schema.ts'

interface Ticket {
  rating: number
  createdAt: Date
}

/** A ticket from the future was taken before the clock was set back, and must not wait for it to catch up. */
const longestWait = (group: Ticket[], now: Instant) =>
  Math.max(...group.map(({ createdAt }) => Math.abs(now - +createdAt)))

/**
 * In order of arrival, each goes to the first table that has room and nobody whom they avoid.
 * A table that is not full plays with bots once its first player has waited long enough, so a block starves nobody.
 */
export function matchCasual<T extends Ticket>(
  tickets: T[],
  seats: number,
  now: Instant,
  settings: Settings['lobby'],
  avoids: (one: T, other: T) => boolean,
): T[][] {
  const groups: T[][] = []
  for (const ticket of tickets.toSorted((a, b) => +a.createdAt - +b.createdAt)) {
    const group = groups.find((others) => others.length < seats && !others.some((other) => avoids(ticket, other)))
    if (group) group.push(ticket)
    else groups.push([ticket])
  }
  return groups.filter((group) => group.length === seats || longestWait(group, now) >= settings.quickPlayWait)
}

/** Neighbours in rating. The range is that of whoever has waited longest, so that nobody waits for ever. */
export function matchRanked<T extends Ticket>(
  tickets: T[],
  seats: number,
  now: Instant,
  settings: Settings['lobby'],
): T[][] {
  const waiting = tickets.toSorted((a, b) => a.rating - b.rating || +a.createdAt - +b.createdAt)
  const groups: T[][] = []
  for (let first = 0; first + seats <= waiting.length; first++) {
    const group = waiting.slice(first, first + seats)
    const ratings = group.map(({ rating }) => rating)
    const widened = Math.floor(longestWait(group, now) / settings.rankedWidenEvery)
    if (Math.max(...ratings) - Math.min(...ratings) > settings.rankedRange + widened * settings.rankedWidenBy) continue
    groups.push(group)
    first += seats - 1
  }
  return groups
}
