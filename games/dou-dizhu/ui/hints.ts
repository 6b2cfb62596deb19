import type { CardOrJoker } from '@seatkeeper/cards'
import {
  ACE,
  BLACK_JOKER,
  type Combination,
  type Counts,
  countsOf,
  isExplosive,
  playsFrom,
  RED_JOKER,
  type Strength,
  takeFrom,
} from '../rules/index.ts'
import { wingsOf } from './layout.ts'

const RUNS = [
  { width: 1, shortest: 5 },
  { width: 2, shortest: 3 },
]

const hasRocket = (counts: Counts) => Boolean(counts[BLACK_JOKER] && counts[RED_JOKER])
const bombsHeld = (counts: Counts) => counts.filter((count) => count === 4).length + Number(hasRocket(counts))

function without(counts: Counts, strengths: readonly Strength[]): Counts {
  return counts.map((count, rank) => count - strengths.filter((strength) => strength === rank).length)
}

/** What is left after each straight and each run of pairs. */
function* afterRuns(counts: Counts): Generator<Counts> {
  for (const { width, shortest } of RUNS) {
    for (let low = 0; low <= ACE; low++) {
      for (let high = low; high <= ACE && (counts[high] ?? 0) >= width; high++) {
        if (high - low + 1 >= shortest)
          yield counts.map((count, rank) => (rank < low || rank > high ? count : count - width))
      }
    }
  }
}

/** About how many leads would empty the hand. */
function leadsNeeded(counts: Counts, known: Map<string, number>): number {
  const key = counts.join('')
  let fewest = known.get(key)
  if (fewest !== undefined) return fewest
  const ranksWith = (...sizes: number[]) => counts.filter((count) => sizes.includes(count)).length
  const loose = ranksWith(1, 2) - 2 * Number(hasRocket(counts))
  // Each trio carries a single or a pair.
  fewest = bombsHeld(counts) + Math.max(ranksWith(3), loose)
  for (const rest of afterRuns(counts)) fewest = Math.min(fewest, 1 + leadsNeeded(rest, known))
  known.set(key, fewest)
  return fewest
}

/** Lower is better, and an earlier number outweighs all later ones. */
function costOf(play: Combination, counts: Counts, known: Map<string, number>): number[] {
  const rest = without(counts, play.strengths)
  if (!rest.some(Boolean)) return [0]
  if (isExplosive(play)) return [2, play.rank]
  const wings = wingsOf(play)
  const bombsBroken = bombsHeld(counts) - bombsHeld(rest)
  const topCardsCarried = wings.filter((strength) => strength > ACE).length
  const ranksSplit = play.run > 1 ? 0 : rest.filter((count, rank) => count > 0 && count !== counts[rank]).length
  const carried = wings.reduce((sum, strength) => sum + strength, 0)
  return [
    1,
    bombsBroken,
    topCardsCarried,
    leadsNeeded(rest, known),
    ranksSplit,
    play.rank,
    -play.strengths.length,
    carried,
  ]
}

const compare = (a: number[], b: number[]) => a.map((cost, index) => cost - (b[index] ?? 0)).find(Boolean) ?? 0

/**
 * The plays that would do: first the cheap ones that leave the hand whole, and bombs last, unless one ends the hand.
 * A trio, an airplane or a four comes once with singles and once with pairs, carrying what can best be spared.
 */
export function hintsFor(hand: readonly CardOrJoker[], lead: Combination | undefined): CardOrJoker[][] {
  const counts = countsOf(hand)
  const known = new Map<string, number>()
  const ranked = playsFrom(counts, lead)
    .map((play) => ({ play, cost: costOf(play, counts, known) }))
    .sort((a, b) => compare(a.cost, b.cost))
  const best = new Map<string, Combination>()
  for (const { play } of ranked) {
    const body = `${play.kind} ${play.rank} ${play.run}`
    if (!best.has(body)) best.set(body, play)
  }
  return [...best.values()].map(({ strengths }) => takeFrom(hand, strengths))
}

export function startingWith(first: CardOrJoker[] | undefined, hints: CardOrJoker[][]): CardOrJoker[][] {
  return first ? [first, ...hints.filter((hint) => hint.join() !== first.join())] : hints
}

/** The hint that follows the chosen cards, or else the first. Both are in the order of the hand. */
export function hintAfter(chosen: readonly CardOrJoker[], hints: CardOrJoker[][]): CardOrJoker[] {
  const at = hints.findIndex((hint) => hint.join() === chosen.join())
  return hints[(at + 1) % hints.length] ?? []
}
