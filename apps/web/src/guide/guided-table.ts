import { defaultPolicy } from '@seatkeeper/protocol'
import {
  apply,
  type GameTypes,
  type GuidedHand,
  type NamedGame,
  type Player,
  rulesFor,
  type SeatIndex,
  type Step,
  type TableState,
} from '@seatkeeper/table'

export const LEARNER: SeatIndex = 0

/** All that a guided hand has to remember. */
export interface Progress {
  moves: { seat: SeatIndex; move: unknown }[]
  told: string[]
}

/** A real table, untimed, that lives only in this page. */
function dealtTable(game: NamedGame, { options, deal }: GuidedHand, { account, name }: Player): TableState<GameTypes> {
  const setup: Step<GameTypes>['setup'] = {
    id: 'guided-hand',
    game: { id: game.id, version: game.version },
    mode: 'casual',
    code: null,
    rules: rulesFor(defaultPolicy, 'casual'),
    options,
    botLevel: 'intermediate',
    alone: { timed: false },
  }
  const events: Step<GameTypes>['events'] = [
    { type: 'seated', seat: LEARNER, account, name },
    { type: 'connected', seat: LEARNER },
    { type: 'started', options },
    { type: 'dealt', game: deal },
  ]
  return apply(game, null, { seq: 1, at: 0, setup, events, notes: [] })
}

export function stepOf(
  game: NamedGame,
  { board, game: position }: TableState<GameTypes>,
  { seat, move }: Progress['moves'][number],
): Step<GameTypes> | { illegal: string } {
  const verdict = board.decisions[seat] ? game.decide(position, seat, move, () => 0) : { illegal: 'not_your_turn' }
  if ('illegal' in verdict) return verdict
  return { seq: board.seq + 1, at: 0, events: [{ type: 'moved', seat, game: verdict.event }], notes: [] }
}

/** It leaves out a move that is not legal, as one kept from another release may be. */
export function tableAfter(game: NamedGame, hand: GuidedHand, learner: Player, moves: Progress['moves']) {
  return moves.reduce(
    (table, move) => {
      const step = stepOf(game, table, move)
      return 'illegal' in step ? table : apply(game, table, step)
    },
    dealtTable(game, hand, learner),
  )
}

export const lessonsDue = ({ lessons }: GuidedHand, view: unknown, told: string[]) =>
  Object.keys(lessons).filter((name) => !told.includes(name) && lessons[name]?.isDue(view))
