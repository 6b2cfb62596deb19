import * as z from 'zod'
import { anyOf, shuffled } from '../chance.ts'
import type { Random, Viewer } from '../game.ts'
import type {
  AnyDefinition,
  AnyMoves,
  Chance,
  DefinedGame,
  DefinedTypes,
  Frozen,
  GameDefinition,
  Legal,
  MoveOf,
  Moves,
} from './definition.ts'
import { copyAsJson } from './json.ts'
import { judgeMove, legalMoves } from './legal-moves.ts'
import { summarise } from './summary.ts'

type Types = DefinedTypes<unknown, unknown, AnyMoves, unknown>

export const chanceFrom = (random: Random): Chance => ({ random, shuffle: (items) => shuffled(items, random) })

const noChance: Random = () => {
  throw new Error('This move needs chance, and `decide` was given no `random`')
}

/** Its rejection would otherwise end the process. */
function requireFinished<Value>(name: string, returned: Value): Value {
  if (!(returned instanceof Promise)) return returned
  returned.catch(() => {})
  throw new TypeError(`\`${name}\` is async, and must be finished when it returns`)
}

function seatRange({ id, seats }: AnyDefinition): readonly [number, number] {
  const [fewest, most] = Array.isArray(seats) ? seats : [seats, seats]
  if (Number.isInteger(fewest) && Number.isInteger(most) && fewest >= 2 && fewest <= most) return [fewest, most]
  throw new RangeError(`The game ${id} needs \`seats\`: a whole number from 2 up, or [fewest, most]`)
}

function requireParts(definition: AnyDefinition): void {
  const { id, moves, options } = definition
  if (!id) throw new TypeError('A game needs an `id`')
  const missing = (['setup', 'turn', 'legal', 'view', 'result'] as const).find((name) => !definition[name])
  if (missing || Object.keys({ ...moves }).length === 0)
    throw new TypeError(`The game ${id} needs \`${missing ?? 'moves'}\``)
  const lacking = options?.safeParse({}).error?.issues[0]?.path.join('.')
  if (lacking !== undefined) throw new TypeError(`The option "${lacking}" of the game ${id} needs a default`)
}

function sightOf(definition: AnyDefinition, position: Types['state'], seat: Viewer): Types['view'] {
  const { stage, owing, scores } = position
  const blank = { stage, owing, scores, seat, view: null, legal: [], unlisted: [], isWhole: false }
  if (!('state' in position)) return blank
  const view = definition.view(position.state, seat)
  const allowed = seat !== null && owing.includes(seat) ? legalMoves(definition, position.state, seat) : undefined
  const moves = allowed && { legal: allowed.listed, unlisted: [...allowed.schemas.keys()] }
  return copyAsJson({ ...blank, ...moves, view, isWhole: view === position.state })
}

/** A move that needs chance, or that throws, is not shown until the server has answered. */
function predict(definition: AnyDefinition, sight: Types['view'], move: Types['move']): Types['view'] {
  const { seat, isWhole } = sight
  if (seat === null) return sight
  const waiting = { ...sight, legal: [], unlisted: [] }
  const view = copyAsJson(sight.view)
  try {
    if (definition.predict) definition.predict({ view, seat }, move)
    else if (isWhole) {
      const judged = judgeMove(definition, view, seat, move)
      if (!judged.move) return sight
      requireFinished(
        move.name,
        definition.moves[move.name]?.({ ...chanceFrom(noChance), state: view, seat }, judged.move.choice),
      )
    }
    return { ...waiting, view }
  } catch {
    return waiting
  }
}

function build(definition: AnyDefinition): DefinedGame<unknown, unknown, AnyMoves, unknown> {
  requireParts(definition)
  const { id, version = 1, title = { en: id }, lowestWins = false, options = z.object({}), moves, bot } = definition
  const [fewestSeats, seats] = seatRange(definition)
  const moveSchema = z.object({ name: z.enum(Object.keys(moves)), choice: z.unknown().optional() })
  const eventOf = (changed: unknown, seatCount: number) => {
    const state = copyAsJson(changed)
    return { ...summarise(definition, state, seatCount), state }
  }

  return {
    definition,
    id,
    version,
    title,
    seats,
    fewestSeats,
    lowestWins,
    schemas: { options, move: moveSchema as z.ZodType<Types['move']> },
    start: (chosen) => ({ stage: 'between', owing: [], scores: [], options: chosen }),
    deal(position, random, seatCount = seats) {
      const chosen = 'options' in position ? copyAsJson(position.options) : undefined
      return eventOf(
        requireFinished('setup', definition.setup({ ...chanceFrom(random), seats: seatCount, options: chosen })),
        seatCount,
      )
    },
    decide(position, seat, asked, random = noChance) {
      const state = copyAsJson('state' in position ? position.state : undefined)
      const { move, illegal } = judgeMove(definition, state, seat, asked)
      if (!move) return { illegal }
      const made = copyAsJson(move)
      requireFinished(`moves.${move.name}`, moves[move.name]?.({ ...chanceFrom(random), state, seat }, move.choice))
      return { event: { ...eventOf(state, position.scores.length), move: made } }
    },
    apply: (_position, { move, ...position }) => position,
    progress: ({ stage, owing }) => ({ stage, owing }),
    scores: ({ scores }) => scores,
    viewFor: (position, viewer) => sightOf(definition, position, viewer),
    eventFor: (event, viewer) => sightOf(definition, event, viewer),
    foldView: (_sight, sight) => sight,
    predict: (sight, move) => predict(definition, sight, move),
    // Even the name of a move may be a secret, as in rock, paper, scissors.
    nameMove: () => 'move',
    choose({ view, seat, legal, unlisted }, level, random) {
      if (seat === null) throw new RangeError('An onlooker has no move')
      if (bot) return bot({ ...chanceFrom(random), ...copyAsJson({ view, legal }), seat, level })
      if (legal.length > 0) return anyOf(legal, random)
      throw new RangeError(`\`legal\` gives only a schema for "${unlisted[0]}", so the game needs a \`bot\``)
    },
  }
}

/** Makes a whole `Game`, and its bot, from what is particular to it. */
export function defineGame<
  State,
  View,
  M extends Moves<State>,
  const Allowed extends Legal<M>,
  const Chosen extends Frozen<MoveOf<M>>,
  Options = Record<string, never>,
>(definition: GameDefinition<State, View, M, Options, Allowed, Chosen>): DefinedGame<State, View, M, Options> {
  // The types tie the definition's functions to each other. Those above only pass their values along.
  return build(definition as unknown as AnyDefinition) as unknown as DefinedGame<State, View, M, Options>
}
