import { hashView } from '@seatkeeper/protocol'
import { type GameTypes, isSameJson, type PlayableGame } from '@seatkeeper/table'
import type { Subject } from '../sim/subject.ts'
import { valueAt } from './json-paths.ts'
import { definitionOf } from './watched-game.ts'

const describe = (view: unknown) => hashView({ view })

/**
 * A game as the simulation takes it, refereed by its own rules. That tests the table, the host and the client with
 * this game; the rules and their secrets are left to `checkGame`.
 */
export function subjectOf<G extends GameTypes>(game: PlayableGame<G>, given: unknown = {}): Subject<G> {
  const options = game.schemas.options.parse(given)
  return {
    game,
    choose: (view, level, random) => game.choose(view, level, random, () => false),
    options: { short: options, medium: options, full: options },
    referee() {
      let state = game.start(options)
      return {
        follow(event, mover) {
          state = game.apply(state, event, mover)
          return []
        },
        owing: () => game.progress(state).owing,
        describe: (seat) => describe(game.viewFor(state, seat)),
      }
    },
    describe,
    secretsIn: () => [],
    // A schema may change a choice, and the events of a whole `Game` need not hold their move at all.
    isEventOf: (event, move) =>
      !definitionOf(game) || isSameJson(valueAt(event, ['move', 'name']), valueAt(move, ['name'])),
  }
}
