import { expect, test } from 'vitest'
import { estimateMean, estimateShare } from '../src/strength.ts'

test('the interval of a mean is 1.96 standard errors either side of it', () => {
  expect(estimateMean([1, 3])).toEqual({ mean: 2, low: 2 - 1.96, high: 2 + 1.96 })
})

test.each([
  [10, 0.7225, 1],
  [5, 0.2366, 0.7634],
])('%i wins in 10 mean a share from %d to %d', (wins, low, high) => {
  const outcomes = Array.from({ length: 10 }, (_, at) => at < wins)
  expect(estimateShare(outcomes)).toEqual({
    mean: wins / 10,
    low: expect.closeTo(low, 4),
    high: expect.closeTo(high, 4),
  })
})
