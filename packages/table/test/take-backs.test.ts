import { refuse } from '@seatkeeper/protocol'
import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { apply, botTurns, isPractice, mayBeWatched, mostMovesKept, mostTakeBacks, stepToUndo } from '../src/index.ts'
import { Bench, privateTable, second } from './bench.ts'
import { anyHistory, liveThrough, randomFrom } from './mishaps.ts'

const more = { allowsTakeBacks: true, alone: { timed: false } }
const practiceTable = (choices = {}) => privateTable({ humans: 1, more, random: randomFrom(1), ...choices })
const takeBack = (table, what = 'move') => table.act(0, 'take_back', { what })

/** The player's card, and the three bots' answers. */
function playRound(table) {
  const before = table.state.game
  table.play(0)
  table.wait(3 * second)
  return before
}

test('each take-back returns to just before one more of the player’s own moves, under a new decision', () => {
  const table = practiceTable()
  expect(takeBack(table)).toEqual(refuse('wrong_phase'))
  const positions = [playRound(table), playRound(table)]
  expect(isPractice(table.board)).toBe(false)
  for (const position of positions.toReversed()) {
    takeBack(table)
    expect([table.state.game, table.board.decisions[0].seq]).toEqual([position, table.board.seq])
  }
  expect([takeBack(table), isPractice(table.board)]).toEqual([refuse('wrong_phase'), true])
  expect(table.effectsOf('practice')).toHaveLength(1)
  expect(JSON.parse(table.sent.get(null).at(-1)).events[0].position.hand).toEqual([])
})

test('a repeat takes back once, and whatever was meant for an undone position is refused', () => {
  const table = practiceTable()
  playRound(table)
  const oldMove = table.command(0, { type: 'move', move: table.view(0).game.hand[0] })
  table.play(0)
  const [thought] = botTurns(table.board)
  const command = table.command(0, { type: 'take_back', what: 'move' })
  const fromTab = (input) => ({ ...input, command: { ...input.command, client: 'another' } })
  table.give(command)
  expect(table.give(command)).toBeUndefined()
  expect([table.give(fromTab(command)), table.give(fromTab(oldMove))]).toEqual(Array(2).fill(refuse('stale_decision')))
  expect(table.events('taken_back')).toHaveLength(1)

  table.play(0)
  table.now += second
  expect(table.give({ type: 'bot_move', ...thought, move: table.view(1).game.hand[0] })).toEqual(
    refuse('stale_decision'),
  )
})

test('a hand is dealt again with the same cards and no new chance, during it, after it and at another table', () => {
  const random = vi.fn(randomFrom(2))
  const options = { hands: 3, cards: 2 }
  const table = practiceTable({ options, random })
  playRound(table)
  playRound(table)
  table.wait(10 * second)
  playRound(table)
  const { handsDealt, hands } = table.state.game
  expect([handsDealt, stepToUndo(table.board, 'move')]).toEqual([2, expect.any(Number)])
  random.mockClear()
  takeBack(table, 'hand')
  const dealt = table.state.game
  expect(dealt.hands).toEqual(table.events('dealt')[1].game.hands)
  expect([dealt.handsDealt, dealt.hands]).not.toEqual([2, hands])

  playRound(table)
  playRound(table)
  expect(table.board.phase.kind).toBe('between')
  takeBack(table, 'hand')
  const another = practiceTable({ options, random, sameDeal: table.state.earlier.deal })
  expect([table.state.game, another.state.game]).toEqual([dealt, dealt])
  expect([random.mock.calls, another.effectsOf('practice').length]).toEqual([[], 1])
})

test('nothing is taken back at an open table, among friends, or once a friend has sat down', () => {
  const joined = practiceTable()
  playRound(joined)
  joined.sit('p1')
  joined.act(0, 'admit', { account: 'p1', seat: 1 })
  joined.sit('p1')
  const others = [practiceTable({ code: null }), practiceTable({ humans: 2 }), practiceTable({ more: {} })]
  for (const table of others) playRound(table)
  for (const table of [joined, ...others]) {
    expect([takeBack(table), takeBack(table, 'hand')]).toEqual(Array(2).fill(refuse('wrong_phase')))
  }
  // A page of an earlier release folds such a board without them, and must arrive at the same hash.
  for (const { board } of others) expect(Object.keys(board)).not.toContain('undoable')
})

test('only so many positions are kept, and only so many take-backs made', () => {
  const table = practiceTable({ options: { hands: 1, cards: mostMovesKept + 2 } })
  for (let round = 0; round <= mostMovesKept; round++) playRound(table)
  while (!takeBack(table));
  expect(table.board.takeBacks).toBe(mostMovesKept)
  while (!takeBack(table, 'hand'));
  expect(table.board.takeBacks).toBe(mostTakeBacks)
})

test('a challenge has no stand-in, guest or onlooker', () => {
  const table = new Bench({ mode: 'casual', humans: 1, more: { ...more, challenge: '2026-01-01' } })
  playRound(table)
  const answers = [table.act(0, 'autoplay', { on: true }), table.act(0, 'timed', { on: true }), table.sit('p1')]
  expect(answers.map(({ refused }) => refused)).toEqual(['forbidden', 'forbidden', 'private_only'])
  expect([takeBack(table), mayBeWatched(table.board)]).toEqual([refuse('wrong_phase'), false])
})

test('among any mishaps, every view follows the take-backs, a checkpoint recovers them, and the table ends', () => {
  let takenBack = 0
  const anyTakeBacks = fc.array(fc.constantFrom('move', 'move', 'hand'), { minLength: 4, maxLength: 8 })
  const property = fc.property(anyHistory, anyTakeBacks, fc.nat(), (history, takeBacks, seed) => {
    // The bench compares the views after every step.
    const choices = { options: { hands: 2, cards: 4 }, more: { allowsTakeBacks: true }, random: randomFrom(seed) }
    const table = practiceTable(choices)
    const checkpoints = []
    const mishaps = history.flatMap((mishap, index) => {
      function tryTakingBack() {
        checkpoints.push(JSON.stringify(table.state))
        takeBack(table, takeBacks[index])
      }
      return index < takeBacks.length ? [mishap, { ...mishap, mishap: tryTakingBack }] : mishap
    })
    liveThrough(table, mishaps)
    expect(table.effectsOf('ended')).toHaveLength(1)
    expect(table.effectsOf('practice')).toHaveLength(Math.min(1, table.events('taken_back').length))
    for (const checkpoint of checkpoints.map((text) => JSON.parse(text))) {
      const rest = table.steps.slice(checkpoint.board.seq)
      expect(rest.reduce((state, step) => apply(table.game, state, step), checkpoint)).toEqual(table.state)
    }
    takenBack += table.events('taken_back').length
  })
  fc.assert(property, { numRuns: 50 })
  expect(takenBack).toBeGreaterThan(50)
})
