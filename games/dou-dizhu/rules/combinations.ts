import type { CardOrJoker } from '@seatkeeper/cards'
import { ACE, BLACK_JOKER, type Counts, countsOf, RED_JOKER, type Strength } from './cards.ts'

interface Shape {
  /** The cards of each rank in the body. */
  width: number
  /** The fewest ranks in a row. Without it the body is one rank. */
  shortestRun?: number
  /** What is carried for each rank of the body: so many singles or pairs. */
  wings?: { width: 1 | 2; each: number }
}

const SHAPES = {
  single: { width: 1 },
  pair: { width: 2 },
  trio: { width: 3 },
  'trio+single': { width: 3, wings: { width: 1, each: 1 } },
  'trio+pair': { width: 3, wings: { width: 2, each: 1 } },
  straight: { width: 1, shortestRun: 5 },
  'pair-run': { width: 2, shortestRun: 3 },
  airplane: { width: 3, shortestRun: 2 },
  'airplane+singles': { width: 3, shortestRun: 2, wings: { width: 1, each: 1 } },
  'airplane+pairs': { width: 3, shortestRun: 2, wings: { width: 2, each: 1 } },
  'four+singles': { width: 4, wings: { width: 1, each: 2 } },
  'four+pairs': { width: 4, wings: { width: 2, each: 2 } },
  bomb: { width: 4 },
} satisfies Record<string, Shape>

export type Kind = keyof typeof SHAPES | 'rocket'

export interface Combination {
  kind: Kind
  /** What is compared: the rank of the body, and in a run its lowest. */
  rank: Strength
  /** How many ranks the body has. */
  run: number
  /** One for each card: the body, then the wings. */
  strengths: Strength[]
}

export const MOST_CARDS = 20

const ROCKET: Combination = { kind: 'rocket', rank: BLACK_JOKER, run: 1, strengths: [BLACK_JOKER, RED_JOKER] }
const KINDS = Object.keys(SHAPES) as (keyof typeof SHAPES)[]

export const isExplosive = ({ kind }: Pick<Combination, 'kind'>) => kind === 'bomb' || kind === 'rocket'

export function beats(play: Combination, lead: Combination): boolean {
  if (play.kind === lead.kind) return play.run === lead.run && play.rank > lead.rank
  return play.kind === 'rocket' || (play.kind === 'bomb' && lead.kind !== 'rocket')
}

/** Undefined if the cards make none. No set of cards makes two. */
export function combinationOf(cards: readonly CardOrJoker[]): Combination | undefined {
  return combinationsIn(countsOf(cards), (_, size) => size === cards.length)[0]
}

/** Everything that can be led from these cards, or, given a lead, all that beats it. Bombs and the rocket come last. */
export function playsFrom(counts: Counts, lead?: Combination): Combination[] {
  if (!lead) return combinationsIn(counts, () => true)
  const mayBeat = (kind: Kind, size: number) =>
    isExplosive({ kind }) || (kind === lead.kind && size === lead.strengths.length)
  return combinationsIn(counts, mayBeat).filter((play) => beats(play, lead))
}

function combinationsIn(counts: Counts, isWanted: (kind: Kind, size: number) => boolean): Combination[] {
  const found: Combination[] = []
  for (const kind of KINDS) {
    const shape: Shape = SHAPES[kind]
    const { width, shortestRun, wings } = shape
    const sizeOfRank = width + (wings ? wings.width * wings.each : 0)
    const longest = shortestRun ? Math.min(ACE + 1, MOST_CARDS / sizeOfRank) : 1
    for (let run = shortestRun ?? 1; run <= longest; run++) {
      if (!isWanted(kind, run * sizeOfRank)) continue
      for (const rank of startsOfRuns(counts, width, run)) {
        const body = Array.from({ length: run * width }, (_, at) => rank + Math.floor(at / width))
        for (const carried of wingsFor(counts, shape, rank, run)) {
          found.push({ kind, rank, run, strengths: [...body, ...carried] })
        }
      }
    }
  }
  if (counts[BLACK_JOKER] && counts[RED_JOKER] && isWanted('rocket', 2)) found.push(ROCKET)
  return found
}

function startsOfRuns(counts: Counts, width: number, run: number): Strength[] {
  const starts = []
  const highest = run > 1 ? ACE : RED_JOKER
  for (let rank = 0, inARow = 0; rank <= highest; rank++) {
    inARow = (counts[rank] ?? 0) >= width ? inARow + 1 : 0
    if (inARow >= run) starts.push(rank - run + 1)
  }
  return starts
}

function wingsFor(counts: Counts, { wings }: Shape, start: Strength, run: number): Strength[][] {
  if (!wings) return [[]]
  const available = counts.map((count, rank) => {
    if (rank >= start && rank < start + run) return 0
    if (wings.width === 2) return count >= 2 ? 1 : 0
    const wouldLengthenRun = rank === start - 1 || (rank === start + run && rank <= ACE)
    return Math.min(count, wouldLengthenRun ? 2 : 3)
  })
  return choices(available, run * wings.each)
    .filter((ranks) => !(ranks.includes(BLACK_JOKER) && ranks.includes(RED_JOKER)))
    .map((ranks) => (wings.width === 2 ? ranks.flatMap((rank) => [rank, rank]) : ranks))
}

/** Every way to take so many, each in rising order. */
function choices(available: Counts, wanted: number, from: Strength = 0): Strength[][] {
  if (wanted === 0) return [[]]
  return available.flatMap((count, rank) => {
    if (rank < from || count === 0) return []
    return choices(available.with(rank, count - 1), wanted - 1, rank).map((rest) => [rank, ...rest])
  })
}
