import { setImmediate as breathe } from 'node:timers/promises'
import type { GameTypes, PlayableGame, Viewer } from '@seatkeeper/table'
import { Coverage } from '../sim/coverage.ts'
import { simulate } from '../sim/simulation.ts'
import { type MatchPlan, type PlayedMatch, playMatch } from './play-match.ts'
import { SecretKeeper } from './secrets.ts'
import { subjectOf } from './subject-of.ts'
import { definitionOf, watchedGame } from './watched-game.ts'

export interface CheckOptions<G extends GameTypes> {
  /** The first seed. The others count up from it. */
  seed?: number
  /** How many are played on the rules alone, with every function watched. */
  matches?: number
  /** How many more are played by the real host and clients, through drops, reloads and crashes. */
  matchesUnderFaults?: number
  /** A match that is longer than this never ends. */
  mostMoves?: number
  /** The game's own. */
  options?: Partial<G['options']>
  /** For a whole `Game`. A defined one names its own. */
  secrets?: (state: G['state'], seat: Viewer) => string[]
}

const seedsSearched = 100
const movesShown = 12

/** Other seeds are played only as far as the best so far. */
function shortest(plan: MatchPlan, first: PlayedMatch): PlayedMatch {
  let best = first
  for (let seed = first.seed + 1; seed <= first.seed + seedsSearched; seed++) {
    // Every match that never ends is as long as the next.
    if (best.moves.length === 0 || best.moves.length >= plan.mostMoves) break
    const match = playMatch(plan, seed, best.moves.length - 1)
    if (match.flaw?.culprit === first.flaw?.culprit && match.moves.length < best.moves.length) best = match
  }
  return best
}

function report({ flaw, seed, seats, moves }: PlayedMatch): string {
  const lines = moves.map((move, index) => `  ${index + 1}. ${move}`)
  if (lines.length > movesShown) lines.splice(movesShown / 2, lines.length - movesShown, '  …')
  const run = lines.length > 0 ? `The shortest run found:\n${lines.join('\n')}` : 'It shows before the first move.'
  return `${flaw?.message}.\nSeed ${seed}, with ${seats} seats. ${run}`
}

/** Plays seeded matches of a game, and rejects with a report of the first flaw that it finds. */
export async function checkGame<G extends GameTypes>(
  game: PlayableGame<G>,
  given: CheckOptions<G> = {},
): Promise<void> {
  const { seed: firstSeed = 1, matches = 20, matchesUnderFaults = 3, mostMoves = 2_000 } = given
  const secrets = given.secrets ?? definitionOf(game)?.secrets
  const options = game.schemas.options.parse(given.options ?? {})
  const keeper = secrets && new SecretKeeper(game, secrets)
  const plan = { game: watchedGame(game), options, keeper, mostMoves }

  for (let seed = firstSeed; seed < firstSeed + matches; seed++) {
    const match = playMatch(plan, seed)
    if (match.flaw) throw new Error(report(shortest(plan, match)))
    await breathe()
  }
  keeper?.requireAllFound()

  for (let seed = firstSeed; seed < firstSeed + matchesUnderFaults; seed++) {
    const { violation } = await simulate(subjectOf(game, given.options), seed, new Coverage())
    if (!violation) continue
    const { trace } = await simulate(subjectOf(game, given.options), seed, new Coverage(), true)
    const end = trace.slice(-movesShown).join('\n')
    throw new Error(
      `Under faults, the promise "${violation.promise}" broke: ${violation.detail}.\nSeed ${seed}. Its end:\n${end}`,
    )
  }
}
