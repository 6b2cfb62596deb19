import {
  type AnyDefinition,
  type AnyMoves,
  chanceFrom,
  copyAsJson,
  defineGame,
  isSameJson,
  type PlayableGame,
  type Random,
} from '@seatkeeper/table'
import { Flaw } from './flaw.ts'
import { callPure } from './purity.ts'

export const definitionOf = (game: object) => ('definition' in game ? (game.definition as AnyDefinition) : undefined)

/** For a function whose first parameter is the one that it must not change. */
function watched<Args extends unknown[], Result>(name: string, original: (...args: Args) => Result) {
  return (...args: Args) => callPure(name, args[0], () => original(...args))
}

/** A move works on the state in place, so what it leaves there is its answer. */
function watchedMove(name: string, move: AnyMoves[string]): AnyMoves[string] {
  return ({ state, seat, random }, choice) => {
    const play = (chance: Random) => {
      const copy = copyAsJson(state)
      const returned: unknown = move({ ...chanceFrom(chance), state: copy, seat }, copyAsJson({ choice }).choice)
      if (returned instanceof Promise) throw new Flaw(name, 'is async, and a move must be finished when it returns')
      if (typeof returned === 'object' && returned && !isSameJson(returned, copy) && isSameJson(copy, state)) {
        throw new Flaw(name, 'returns a new state, which is ignored: it must change `state` in place')
      }
      return copy
    }
    const after = callPure(name, null, play, random)
    if (Array.isArray(state)) state.length = 0
    else for (const key of Object.keys(state as object)) Reflect.deleteProperty(state as object, key)
    Object.assign(state as object, after)
  }
}

function watchedDefinition(definition: AnyDefinition): AnyDefinition {
  const { setup, turn, moves, legal, view, result, scores, bot } = definition
  return {
    ...definition,
    setup({ random, seats, options }) {
      const state = callPure(
        'setup',
        null,
        (chance) => setup({ ...chanceFrom(chance), seats, options: copyAsJson(options) }),
        random,
      )
      if (typeof state !== 'object' || state === null)
        throw new Flaw('setup', 'must give an object, for moves to change')
      return state
    },
    moves: Object.fromEntries(Object.entries(moves).map(([name, move]) => [name, watchedMove(`moves.${name}`, move)])),
    legal(state, seat) {
      // A schema is no JSON, and is not sent.
      const listed = () =>
        Object.entries<unknown>(legal(state, seat)).filter(([, allowed]) => Array.isArray(allowed) || allowed === true)
      callPure('legal', state, () => Object.fromEntries(listed()))
      return legal(state, seat)
    },
    turn: watched('turn', turn),
    view: watched('view', view),
    result: watched('result', result),
    scores: scores && watched('scores', scores),
    bot:
      bot &&
      ((context) =>
        callPure('bot', null, (chance) => bot({ ...copyAsJson(context), ...chanceFrom(chance) }), context.random)),
  }
}

/** The same game, but that each of its own functions throws a `Flaw` when it is impure. */
export function watchedGame(game: PlayableGame): PlayableGame {
  const definition = definitionOf(game)
  if (definition) return defineGame(watchedDefinition(definition))
  return {
    ...game,
    deal: (state, random, seats) => callPure('deal', state, (chance) => game.deal(state, chance, seats), random),
    decide: (state, seat, move, random) =>
      callPure('decide', state, (chance) => game.decide(state, seat, move, chance), random),
    start: watched('start', game.start.bind(game)),
    apply: watched('apply', game.apply.bind(game)),
    progress: watched('progress', game.progress.bind(game)),
    scores: watched('scores', game.scores.bind(game)),
    viewFor: watched('viewFor', game.viewFor.bind(game)),
    eventFor: watched('eventFor', game.eventFor.bind(game)),
    foldView: watched('foldView', game.foldView.bind(game)),
    predict: watched('predict', game.predict.bind(game)),
  }
}
