import { expect, test } from 'vitest'
import { codeIn } from '../src/lobby/invite-code.ts'

test.for([
  'TNTQSM',
  ' tnt - qsm\n',
  'ＴＮＴＱＳＭ',
  'https://hearts.example/join/TNTQSM',
  'Come and play: http://192.168.1.4:3000/join/tntqsm?from=chat.',
])('%j is read as the code', (typed) => {
  expect(codeIn(typed)).toBe('TNTQSM')
})
