import { setImmediate as nextTurn } from 'node:timers/promises'
import type { Instant } from '@seatkeeper/protocol'

export interface RankedMatch {
  game: string
  startedAt: Instant
  /** Each player's rating beforehand, by account. */
  ratings: Map<string, number>
}

/** Of the `matches` that one played while the other was playing too, they shared `together`; chance gives `expected`. */
export interface FrequentPair {
  accounts: [string, string]
  matches: number
  together: number
  expected: number
}

const fewestTogether = 8
const leastExcess = 1.5
/** The chance that a club of honest players is shown any pair at all. */
const falseAlarms = 0.01
/** Those who started a match this near in time could have been dealt in together. */
const nearby = 10 * 60_000
const mostNearby = 10
const mostExamined = 200

/** A match, and the ratings of everyone who was playing at about that time. */
type Draw = RankedMatch & { pool: Map<string, number> }

function drawsOf(matches: RankedMatch[]): Draw[] {
  const inOrder = matches.toSorted((a, b) => a.game.localeCompare(b.game) || a.startedAt - b.startedAt)
  return inOrder.map((match, index) => {
    const around = inOrder
      .slice(Math.max(0, index - mostNearby), index + mostNearby + 1)
      .filter(({ game, startedAt }) => game === match.game && Math.abs(startedAt - match.startedAt) <= nearby)
    let pool: Draw['pool'] | undefined
    return {
      ...match,
      // Most matches are never looked at.
      get pool() {
        return (pool ??= new Map(around.flatMap(({ ratings }) => [...ratings])))
      },
    }
  })
}

/** The queue seats like with like, so the other competes only with those whose rating is as near, or within its range. */
function chanceOfMeeting({ ratings, pool }: Draw, one: string, other: string, range: number): number {
  const distanceOf = (rating = 0) => Math.abs(rating - (ratings.get(one) ?? 0))
  const reach = Math.max(range, distanceOf(pool.get(other)))
  const rivals = [...pool].filter(([account, rating]) => account !== one && distanceOf(rating) <= reach)
  return Math.min(1, (ratings.size - 1) / rivals.length)
}

/** From one player's side, given their draws in order. */
function meetings(draws: Draw[], one: string, other: string, range: number): FrequentPair {
  const pair: FrequentPair = { accounts: [one, other], matches: 0, together: 0, expected: 0 }
  for (const [index, draw] of draws.entries()) {
    if (!draw.pool.has(other)) continue
    const isShared = draw.ratings.has(other)
    // A table that ends together queues together, which is no new draw.
    const last = draws[index - 1]?.ratings
    const stayedOn = last?.has(other) && [...last.keys()].filter((account) => draw.ratings.has(account)).length > 2
    if (isShared && stayedOn) continue
    pair.matches += 1
    pair.together += Number(isShared)
    pair.expected += chanceOfMeeting(draw, one, other, range)
  }
  return pair
}

/** −ln of an upper bound on the chance of so many meetings: Hoeffding's, which holds for draws of unequal chances. */
function surprise({ matches, together, expected }: FrequentPair): number {
  if (together < fewestTogether || together < leastExcess * expected) return 0
  const apart = matches - together
  return together * Math.log(together / expected) + (apart > 0 ? apart * Math.log(apart / (matches - expected)) : 0)
}

/** The pairs whom chance cannot explain, the least likely first. `range` is how far apart the queue lets ratings be. */
export async function findFrequentPairs(matches: RankedMatch[], range: number): Promise<FrequentPair[]> {
  const drawsBy = new Map<string, Draw[]>()
  const shared = new Map<string, number>()
  for (const draw of drawsOf(matches)) {
    for (const one of draw.ratings.keys()) {
      if (!drawsBy.has(one)) drawsBy.set(one, [])
      drawsBy.get(one)?.push(draw)
      for (const other of draw.ratings.keys()) {
        if (one < other) shared.set(`${one} ${other}`, (shared.get(`${one} ${other}`) ?? 0) + 1)
      }
    }
  }

  // Among many pairs some are lucky, so the bar rises with their number.
  const bar = Math.log(shared.size / falseAlarms)
  const candidates = [...shared].filter(([, count]) => count >= fewestTogether).sort(([, a], [, b]) => b - a)
  const found: FrequentPair[] = []
  for (const [key] of candidates.slice(0, mostExamined)) {
    const [one = '', other = ''] = key.split(' ')
    const ours = meetings(drawsBy.get(one) ?? [], one, other, range)
    const theirs = meetings(drawsBy.get(other) ?? [], other, one, range)
    const weaker = surprise(ours) <= surprise(theirs) ? ours : theirs
    if (surprise(weaker) > bar) found.push(weaker)
    // Moves are waiting.
    await nextTurn()
  }
  return found.sort((a, b) => surprise(b) - surprise(a))
}
