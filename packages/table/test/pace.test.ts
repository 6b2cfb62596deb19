import { expect, test } from 'vitest'
import { botTurns } from '../src/index.ts'
import { Bench } from './bench.ts'

const think = 900

/** The first seat has asked for a pace and moved, and the others are bots or wait. */
function tableAt(pace, humans = 1) {
  const table = new Bench({ mode: 'casual', humans, more: { alone: { timed: true } } })
  expect(table.act(0, 'pace', { pace })).toBeUndefined()
  for (let seat = 0; seat < humans; seat++) table.play(seat)
  return table
}

const thinkingTime = (table) => botTurns(table.board)[0].at - table.now

test('bots think at the pace of someone who plays alone', () => {
  expect(['slow', 'normal', 'fast'].map((pace) => thinkingTime(tableAt(pace)))).toEqual([1575, think, 360])
})

test('nobody sets the pace for another human', () => {
  expect(thinkingTime(tableAt('slow', 2))).toBe(think)
})

test('a slow pace spends none of the time that a player may be away', () => {
  const [handedOver, dropped] = [tableAt('slow'), tableAt('slow')]
  handedOver.act(0, 'autoplay', { on: true })
  dropped.drop(0)
  expect([handedOver, dropped].map(thinkingTime)).toEqual([think, think])
})
