import { expect, test } from 'vitest'
import { douDizhu } from '../rules/index.ts'
import { isComplete } from '../ui/is-complete.ts'
import { cards, dealt, play } from './playing.ts'

test.each([
  ['5', '9', true],
  ['5', '4', false],
  ['5', 'K', false],
  ['5', 'KKKK', true],
  ['55', '7', false],
  ['55', '77', true],
])('over %s, choosing %s leaves nothing to add: %s', (lead, chosen, expected) => {
  const view = douDizhu.viewFor(
    play(dealt(['33335555666688889', '44779TTJJQQKKKKAA', '447799TTJJQQAA222']), `=3 ${lead}`),
    1,
  )
  expect(isComplete(view, cards(chosen, view.hand))).toBe(expected)
})
