import { test } from 'node:test'
import { checkGame } from '@seatkeeper/testkit'
import { sticks } from './game.ts'

await test('the rules are pure, keep their secrets and end, under faults too', () => checkGame(sticks))
