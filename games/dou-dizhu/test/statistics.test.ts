import { expect, test } from 'vitest'
import { statistics } from '../rules/statistics.ts'

test('a hand counts each seat’s role and own bombs, and a win and a spring for both peasants', () => {
  const plays = [
    { seat: 0, cards: ['3S', '3H'] },
    { seat: 1, cards: ['4S', '4H', '4D', '4C'] },
    { seat: 1, cards: ['BJ', 'RJ'] },
  ]
  const state = { public: { landlord: 0, plays, sheet: [{ points: [-16, 8, 8], isSpring: true }] } }
  expect([0, 1, 2].map((seat) => statistics.countHand(state, seat))).toMatchObject([
    { points: -16, landlord: true, landlordWins: false, peasantWins: false, bombs: 0, springs: false },
    { points: 8, peasant: true, landlordWins: false, peasantWins: true, bombs: 2, springs: true },
    { points: 8, peasant: true, peasantWins: true, bombs: 0, springs: true },
  ])
})
