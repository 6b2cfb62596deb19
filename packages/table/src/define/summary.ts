import type { AnyDefinition, MatchSummary } from './definition.ts'
import { legalMoves } from './legal-moves.ts'

/** Whose turn it is and what the scores are. It throws on an answer that would leave a table stuck. */
export function summarise(definition: AnyDefinition, state: unknown, seatCount: number): MatchSummary {
  const { turn, result, scores, lowestWins = false } = definition
  const seats = Array.from({ length: seatCount }, (_, seat) => seat)
  const wrong = (name: string, given: unknown, wanted: string) =>
    new RangeError(`\`${name}\` gave ${JSON.stringify(given)}, and must give ${wanted}`)
  const requireScores = (name: string, given: number[]) => {
    if (Array.isArray(given) && given.length === seatCount && given.every(Number.isSafeInteger)) return [...given]
    throw wrong(name, given, `${seatCount} whole numbers as scores`)
  }
  const range = `from 0 to ${seatCount - 1}`

  const ending = result(state)
  if (!ending) {
    const given = turn(state)
    const owing = [given].flat()
    if (owing.length === 0 || !owing.every((seat) => seats.includes(seat))) {
      throw wrong('turn', given, `one or more seats ${range} until there is a result`)
    }
    for (const seat of owing) {
      const { listed, schemas } = legalMoves(definition, state, seat)
      if (listed.length + schemas.size === 0)
        throw new RangeError(`\`legal\` allows seat ${seat} no move, though \`turn\` names it`)
    }
    return { stage: 'playing', owing, scores: scores ? requireScores('scores', scores(state)) : seats.map(() => 0) }
  }
  if (typeof ending === 'object' && 'scores' in ending) {
    return { stage: 'over', owing: [], scores: requireScores('result', ending.scores) }
  }
  if (!seats.includes(ending.winner)) throw wrong('result', ending, `{ scores }, or { winner } with a seat ${range}`)
  return { stage: 'over', owing: [], scores: seats.map((seat) => Number((seat === ending.winner) !== lowestWins)) }
}
