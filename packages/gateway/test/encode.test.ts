import { expect, test } from 'vitest'
import { encode } from '../src/encode.ts'

test('a step that onlookers share is timed from the last that each was sent, or in full if one did not ask for that', () => {
  const step = Object.freeze({ type: 'step', seq: 4, at: 1_250, events: [{ type: 'moved', seat: 2, game: 'QS' }] })
  expect([1_000, 1_000, 0, undefined, 1_000].map((lastStepAt) => encode(step, lastStepAt))).toEqual([
    '2[4,250,2,"QS"]',
    '2[4,250,2,"QS"]',
    '2[4,1250,2,"QS"]',
    '2["move",4,1250,2,"QS"]',
    '2[4,250,2,"QS"]',
  ])
})
