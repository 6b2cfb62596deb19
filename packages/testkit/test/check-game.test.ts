import { defineGame } from '@seatkeeper/table'
import { highCard, highCardBot } from '@seatkeeper/table/high-card'
import { describe, expect, test } from 'vitest'
import * as z from 'zod'
import { checkGame } from '../src/index.ts'

/** Each seat plays its hand in turn, and a die adds to each card. */
const sound = {
  id: 'cards',
  seats: [2, 6],
  setup({ seats, shuffle }) {
    const deck = shuffle(Array.from({ length: 30 }, (_, card) => card))
    const hands = Array.from({ length: seats }, () => deck.splice(0, 3))
    return { deck, hands, turn: 0, scores: hands.map(() => 0) }
  },
  turn: ({ turn }) => turn,
  moves: {
    play({ state, seat, random }, card) {
      state.hands[seat] = state.hands[seat].filter((held) => held !== card)
      state.scores[seat] += card + random(6)
      state.turn = (seat + 1) % state.hands.length
    },
  },
  legal: ({ hands }, seat) => ({ play: hands[seat] }),
  view: ({ hands, scores }, seat) => ({ hand: hands[seat] ?? [], held: hands.map((hand) => hand.length), scores }),
  secrets: () => ['deck', 'hands.*'],
  result: ({ hands, scores }) => hands.flat().length === 0 && { scores },
}

const reportOn = (game, options) =>
  checkGame(game, options).then(
    () => 'No flaw was found',
    ({ message }) => message,
  )
const reportWith = (changes, options) => reportOn(defineGame({ ...sound, ...changes }), options)
const playAnd = (more) => ({
  moves: {
    play(context, card) {
      sound.moves.play(context, card)
      more(context.state, card)
    },
  },
})
const viewWith = (more) => ({ view: (state, seat) => ({ ...sound.view(state, seat), ...more(state, seat) }) })

describe('a sound game passes', () => {
  test.for([2, 3, 4, 5, 6])('with %i seats, dice and secrets', async (seats) => {
    expect(await reportWith({ seats }, { matches: 5, matchesUnderFaults: 3 })).toBe('No flaw was found')
  })

  test('when all its seats reach for the same things at once', async () => {
    const grab = defineGame({
      id: 'grab',
      seats: 6,
      setup: () => ({ left: Array.from({ length: 18 }, (_, item) => item), taken: Array(6).fill(0) }),
      turn: ({ taken }) => taken.flatMap((count, seat) => (count < 3 ? seat : [])),
      moves: {
        take({ state, seat }, item) {
          state.left = state.left.filter((other) => other !== item)
          state.taken[seat]++
        },
      },
      legal: ({ left }) => ({ take: left }),
      view: (state) => state,
      result: ({ left, taken }) => left.length === 0 && { scores: taken },
      bot: ({ legal }) => legal[0],
    })
    expect(await reportOn(grab, { matches: 2 })).toBe('No flaw was found')
  })
})

describe('the report names the function, the seed and the shortest run', () => {
  test('of an impure move', async () => {
    const report = await reportWith(playAnd((state, card) => card === 7 && (state.scores[0] += Math.random() < 2)))
    expect(report).toMatch(/^`moves.play` is impure: it calls Math.random, where .*\.\nSeed \d+, with \d seats\. /)
    expect(report).toMatch(/The shortest run found:\n {2}1\. seat 0: play 7$/)

    const seed = Number(/Seed (\d+)/.exec(report)[1])
    const again = await reportWith(
      playAnd((_, card) => card === 7 && Math.random()),
      { seed, matches: 1 },
    )
    expect(again).toBe(report)
  })

  test('of a function that reads the clock, counts its calls, or changes the state', async () => {
    let calls = 0
    expect(await reportWith(viewWith(() => ({ at: new Date().getDay() })))).toMatch(
      /^`view` is impure: it reads the clock/,
    )
    expect(await reportWith(playAnd((state) => (state.calls = ++calls)))).toMatch(
      /^`moves.play` is impure: asked the same twice, it gave \d+ and then \d+ for calls\./,
    )
    expect(await reportWith({ legal: ({ hands }, seat) => ({ play: hands[seat].reverse() }) })).toMatch(
      /^`legal` is impure: it changes its argument, at hands\.0\.0\.\n.* It shows before the first move\.$/,
    )
    expect(Date.now() + Math.random()).toBeGreaterThan(0)
  })

  test('of a secret that leaks, in whatever form', async () => {
    expect(await reportWith(viewWith(({ hands }) => ({ hands })))).toMatch(
      /^`view` leaks hands\.\d\.\d to .*, in hands\.\d\.\d\./,
    )
    expect(await reportWith(viewWith(({ deck }) => ({ isNextHigh: deck[0] > 14 })))).toMatch(
      /^`view` leaks deck\.0 to (seat \d|an onlooker), in isNextHigh\./,
    )
    const legal = ({ hands, deck }, seat) => ({ play: deck[0] % 2 ? hands[seat] : hands[seat].slice(0, 1) })
    expect(await reportWith({ legal })).toMatch(/^`legal` leaks deck\.0 to seat \d, by the moves that it allows\./)
    expect(await reportWith({ secrets: () => ['hand.*'] }, { matches: 1 })).toBe(
      '`secrets` names "hand.*", which no state had',
    )
  })

  test('of a secret in the scores, in a key, or that has had only one value', async () => {
    const scores = ({ hands }) => hands.map((hand) => hand[0] ?? 0)
    expect(await reportWith({ scores })).toMatch(/^`scores` leaks hands\.\d\.0 to /)
    const holding = (secret, shown) => ({
      setup: (context) => ({ ...sound.setup(context), secret }),
      secrets: () => ['secret'],
      ...viewWith(shown),
    })
    expect(await reportWith(holding({ c7: true }, ({ secret }) => ({ mines: Object.keys(secret) })))).toMatch(
      /^`view` leaks secret\.c7 /,
    )
    expect(
      await reportWith(
        holding('owl', ({ secret }) => ({ secret })),
        { matches: 1 },
      ),
    ).toMatch(/^`view` leaks secret /)
  })

  test('of an impure bot', async () => {
    const bot = ({ legal }) => legal[Math.floor(Math.random() * legal.length)]
    expect(await reportWith({ bot })).toMatch(/^`bot` is impure: it calls Math.random/)
  })

  test('of a match that never ends', async () => {
    const endless = { moves: { pass() {} }, legal: () => ({ pass: true }) }
    const report = await reportWith(endless, { mostMoves: 50 })
    expect(report).toMatch(/^`result` never ends the match: it went on for 50 moves\.\nSeed 1, with 3 seats\./)
    expect(report).toMatch(/ {2}6\. seat 0: pass\n {2}…\n {2}45\. seat 0: pass/)
    expect(await reportWith({ result: () => undefined })).toMatch(
      /^`legal` allows seat 0 no move, though `turn` names it\./,
    )
  })

  test.for([
    ['`view` gives a Set at seen, which cannot be stored or sent as JSON', viewWith(() => ({ seen: new Set() }))],
    ['`moves.play` gives NaN at scores.0', playAnd((state) => (state.scores[0] += undefined))],
    ['`moves.play` returns a new state, which is ignored', { moves: { play: ({ state }) => ({ ...state, turn: 1 }) } }],
    ['`moves.play` threw TypeError', playAnd((state) => state.missing.length)],
    ['`legal` names "pas", which is not in `moves`', { legal: () => ({ pas: true }) }],
    ['`legal` gives only a schema for "play", so the game needs a `bot`', { legal: () => ({ play: z.int() }) }],
    ['`bot` chose {"name":"play","choice":99}, which was refused', { bot: () => ({ name: 'play', choice: 99 }) }],
  ])('of another slip: %s', async ([sentence, changes]) => {
    expect((await reportWith(changes)).slice(0, sentence.length)).toBe(sentence)
  })
})

describe('a whole Game', () => {
  const whole = { ...highCard(3), id: 'high', version: 1, title: { en: 'High' }, choose: highCardBot }
  const secrets = () => ['hands.*']

  test('passes when it is sound', async () => {
    expect(await reportOn(whole, { secrets })).toBe('No flaw was found')
  })

  test('is reported when a view does not converge', async () => {
    const foldView = (view, event, mover) => ({ ...whole.foldView(view, event, mover), scores: view.scores })
    const report = await reportOn({ ...whole, foldView })
    expect(report).toMatch(
      /^`foldView` does not converge: seat 0 has 0 for scores\.\d, where the server has 1\.\nSeed 1/,
    )
    expect(report).toMatch(/3\. seat 2: \d+$/)
  })

  test('is reported when an event carries a secret that no view shows', async () => {
    const eventFor = (event, viewer) => (event.hands ? { ...event, ...whole.eventFor(event, viewer) } : event)
    expect(await reportOn({ ...whole, eventFor }, { secrets })).toMatch(
      /^`eventFor` leaks hands\.\d\.\d to .*, in hands\./,
    )
  })
})
