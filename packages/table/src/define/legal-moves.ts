import type { ZodType } from 'zod'
import type { SeatIndex } from '../game.ts'
import type { AnyDefinition, AnyMoves, MoveOf } from './definition.ts'
import { isSameJson } from './json.ts'

type Move = MoveOf<AnyMoves>

const isSchema = (allowed: unknown): allowed is ZodType =>
  typeof allowed === 'object' && allowed !== null && 'safeParse' in allowed

/** What `legal` allows a seat: the moves that it lists, and the schemas of those that it does not. */
export function legalMoves({ legal, moves }: AnyDefinition, state: unknown, seat: SeatIndex) {
  const listed: Move[] = []
  const schemas = new Map<string, ZodType>()
  for (const [name, allowed] of Object.entries<unknown>(legal(state, seat))) {
    if (!Object.hasOwn(moves, name)) throw new RangeError(`\`legal\` names "${name}", which is not in \`moves\``)
    if (isSchema(allowed)) schemas.set(name, allowed)
    else if (Array.isArray(allowed)) for (const choice of allowed) listed.push({ name, choice })
    else if (allowed) listed.push({ name, choice: undefined })
  }
  return { listed, schemas }
}

/** The move as the rules will take it, or why they will not. */
export function judgeMove(definition: AnyDefinition, state: unknown, seat: SeatIndex, { name, choice }: Move) {
  const { listed, schemas } = legalMoves(definition, state, seat)
  const parsed = schemas.get(name)?.safeParse(choice)
  if (parsed?.success) return { move: { name, choice: parsed.data } }
  const move = listed.find((candidate) => candidate.name === name && isSameJson(candidate.choice, choice))
  return move ? { move } : { illegal: parsed?.error.issues[0]?.message ?? 'not_legal' }
}
