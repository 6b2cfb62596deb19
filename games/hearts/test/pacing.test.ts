import { expect, test } from 'vitest'
import { dwellOf, frameToDraw, latestFrame, trickAt, trickToRecall } from '../ui/pacing.ts'

const playsFrom = (leader, cards) => cards.split(' ').map((card, index) => ({ seat: (leader + index) % 4, card }))
const first = { plays: playsFrom(0, '2C 3C 4C AC'), winner: 3 }
const drawn = (game, wanted) => trickAt(game, frameToDraw(game, wanted)).plays.map(({ card }) => card)

test('a burst of other seats’ plays is drawn a card at a time, and the finished trick stays longest', () => {
  const game = { seat: 0, turn: 3, tricks: [first], trick: [] }
  const frames = [1, 2, 3, 4, 5]
  expect(latestFrame(game)).toBe(5)
  expect(frames.map((frame) => drawn(game, frame).length)).toEqual([1, 2, 3, 4, 0])
  expect(dwellOf(4)).toBeGreaterThanOrEqual(1000)
})

test('the cards that a player must answer are drawn at once, so pacing never costs them time', () => {
  expect(drawn({ seat: 0, turn: 0, tricks: [first], trick: playsFrom(3, 'KD') }, 1)).toEqual(['KD'])
})

test('a trick that the jump to a player’s turn takes away stays in small until they have answered', () => {
  const game = { seat: 0, turn: 0, tricks: [first], trick: playsFrom(3, 'KD') }
  expect(trickToRecall(game)).toBe(first)
  expect(trickToRecall({ ...game, turn: 1, trick: playsFrom(3, 'KD 2D') })).toBeUndefined()
  expect(trickToRecall({ ...game, seat: 3, turn: 3, trick: [] })).toBeUndefined()
})

test('a player who is to lead still sees the trick that they took', () => {
  expect(drawn({ seat: 3, turn: 3, tricks: [first], trick: [] }, 1)).toEqual(['2C', '3C', '4C', 'AC'])
})

test('a player’s own card is drawn at once', () => {
  expect(drawn({ seat: 3, turn: 0, tricks: [first], trick: playsFrom(3, 'KD') }, 4)).toEqual(['KD'])
})
