import { test } from 'node:test'
import { checkGame } from '@seatkeeper/testkit'
import { sticks } from './game.ts'

await test('the rules are pure and every match ends, under faults too', () => checkGame(sticks))
