import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { defineGame } from '../src/index.ts'
import { standings } from '../src/standings.ts'

/** Roll for points, or bank them. One seat holds a password, which the others may guess. */
const definition = {
  id: 'dice',
  seats: [2, 6],
  options: z.object({ goal: z.int().default(10) }),
  setup: ({ seats, options }) => ({ ...options, turn: 0, points: Array(seats).fill(0), spot: null, password: 'owl' }),
  turn: ({ turn }) => turn,
  moves: {
    roll({ state, seat, random }) {
      state.points[seat] += 1 + random(6)
    },
    step({ state }, spot) {
      state.spot = spot
      state.turn = (state.turn + 1) % state.points.length
    },
    guess({ state, seat }, word) {
      if (word === state.password) state.points[seat] = state.goal
    },
  },
  legal: ({ points }, seat) => ({
    roll: points[seat] < 3,
    step: [{ x: 1, y: 2 }],
    guess: z.string().trim().length(3, 'Three letters, please'),
  }),
  view: ({ password, ...shown }, seat) => (seat === 1 ? { ...shown, password } : shown),
  result: ({ points, goal }) => points.includes(goal) && { winner: points.indexOf(goal) },
}

function dealt(changes = {}, seats = 2) {
  const game = defineGame({ ...definition, ...changes })
  const started = game.start(game.schemas.options.parse({}))
  const event = game.deal(started, () => 0, seats)
  return { game, state: game.apply(started, event, null) }
}

describe('a defined game', () => {
  test.for([2, 3, 4, 5, 6])('is set up for %i seats', (seats) => {
    const { game, state } = dealt({}, seats)
    expect(game.scores(state)).toEqual(Array(seats).fill(0))
    expect(game.progress(state)).toEqual({ stage: 'playing', owing: [0] })
  })

  test('keeps a roll in its event, so that applying it again rolls nothing', () => {
    const { game, state } = dealt()
    const { event } = game.decide(state, 0, { name: 'roll' }, () => 4)
    const after = game.apply(state, JSON.parse(JSON.stringify(event)), 0)
    expect(game.viewFor(after, 0).view.points).toEqual([5, 0])
    expect(game.viewFor(state, 0).view.points).toEqual([0, 0])
    expect(game.decide(after, 0, { name: 'roll' }, () => 4)).toEqual({ illegal: 'not_legal' })
  })

  test('takes only a listed choice, whatever the order of its keys', () => {
    const { game, state } = dealt()
    expect(game.decide(state, 0, { name: 'step', choice: { y: 2, x: 1 } }).event.owing).toEqual([1])
    for (const choice of [{ x: 1, y: 3 }, { x: 1, y: 2, z: 0 }, null, undefined]) {
      expect(game.decide(state, 0, { name: 'step', choice })).toEqual({ illegal: 'not_legal' })
    }
    expect(game.decide(state, 0, { name: 'roll', choice: 6 }, () => 0)).toEqual({ illegal: 'not_legal' })
    expect(game.schemas.move.safeParse({ name: 'constructor' }).success).toBe(false)
  })

  test('takes what a schema makes of a choice, and gives the schema’s reason for a refusal', () => {
    const { game, state } = dealt()
    expect(game.decide(state, 0, { name: 'guess', choice: 'hawk' })).toEqual({ illegal: 'Three letters, please' })
    const { event } = game.decide(state, 0, { name: 'guess', choice: ' owl ' })
    expect(game.progress(event).stage).toBe('over')
    expect(game.scores(event)).toEqual([1, 0])
  })

  test('sends a seat its view, its own legal moves, and nothing of the move that was made', () => {
    const { game, state } = dealt({}, 3)
    const { event } = game.decide(state, 0, { name: 'guess', choice: 'hen' })
    for (const viewer of [0, 2, null]) expect(JSON.stringify(game.eventFor(event, viewer, 0))).not.toMatch(/owl|hen/)
    expect(game.eventFor(event, 1, 0)).toMatchObject({ view: { password: 'owl' }, legal: [], unlisted: [] })
    expect(game.eventFor(event, 0, 0).legal).toEqual([{ name: 'roll' }, { name: 'step', choice: { x: 1, y: 2 } }])
  })

  test('predicts a move by making it when nothing is hidden, unless it needs chance', () => {
    const step = { name: 'step', choice: { x: 1, y: 2 } }
    const predicted = ({ game, state }, move) => game.predict(game.viewFor(state, 0), move)
    const open = dealt({ view: (state) => state })
    expect(predicted(open, step)).toMatchObject({ view: { spot: step.choice }, legal: [] })
    expect(predicted(open, { name: 'roll' })).toMatchObject({ view: { points: [0, 0] }, legal: [] })
    expect(predicted(open, { name: 'step', choice: 9 })).toEqual(open.game.viewFor(open.state, 0))
    expect(predicted(dealt(), step).view.spot).toBe(null)
    const predict = ({ view }, { choice }) => (view.spot = choice)
    expect(predicted(dealt({ predict }), step).view.spot).toEqual(step.choice)
  })

  test('has a bot that can choose each listed move', () => {
    const { game, state } = dealt()
    const chosen = [0, 1].map((roll) => game.choose(game.viewFor(state, 0), 'simple', () => roll).name)
    expect(chosen).toEqual(['roll', 'step'])
  })

  test.for([
    [{ seats: 1 }, 'needs `seats`'],
    [{ seats: [4, 3] }, 'needs `seats`'],
    [{ view: undefined }, 'The game dice needs `view`'],
    [{ moves: {} }, 'needs `moves`'],
    [{ options: z.object({ goal: z.int() }) }, 'The option "goal" of the game dice needs a default'],
    [{ turn: () => 2 }, '`turn` gave 2, and must give one or more seats from 0 to 1'],
    [{ result: () => ({ scores: [0.5, 1] }) }, '`result` gave [0.5,1], and must give 2 whole numbers'],
    [{ result: () => ({ winner: -1 }) }, '`result` gave {"winner":-1}'],
  ])('says what is wrong with %o', ([changes, message]) => {
    expect(() => dealt(changes)).toThrow(message)
  })
})

test.for([false, true])('the winner is placed first, with lowestWins %s', (lowestWins) => {
  const { game, state } = dealt({ lowestWins, result: () => ({ winner: 1 }) }, 3)
  const places = standings(Array(3).fill({ kind: 'bot' }), game.scores(state), game).map(({ place }) => place)
  expect(places).toEqual([2, 1, 2])
})

test('an async move, or a turn with no legal move, throws at once and by name', () => {
  const { game, state } = dealt({ moves: { ...definition.moves, roll: () => Promise.reject(new Error('later')) } })
  expect(() => game.decide(state, 0, { name: 'roll' })).toThrow('`moves.roll` is async')
  expect(() => dealt({ legal: () => ({ step: [] }) })).toThrow('`legal` allows seat 0 no move')
})
