import { expect, test } from 'vitest'
import { statistics } from '../rules/statistics.ts'

const trick = (winner, ...cards) => ({ winner, plays: cards.map((card) => ({ card })) })
const countsOf = (score, tricks) =>
  [0, 1, 2].map((seat) => statistics.countHand({ public: { sheet: [{}, score], tricks } }, seat))

test('a hand counts the queen for whoever took her, and is clean for whoever took no point card', () => {
  const tricks = [trick(0, 'QS', '2S'), trick(1, 'AH', '2H'), trick(2, 'AC', '2C')]
  expect(countsOf({ points: [13, 2, 0, 11], moon: null }, tricks)).toEqual([
    { points: 13, queens: true, moons: false, clean: false },
    { points: 2, queens: false, moons: false, clean: false },
    { points: 0, queens: false, moons: false, clean: true },
  ])
})

test('a moon is clean for nobody', () => {
  expect(countsOf({ points: [0, 26, 26, 26], moon: 0 }, [trick(0, 'QS', 'AH')]).slice(0, 2)).toEqual([
    { points: 0, queens: true, moons: true, clean: false },
    { points: 26, queens: false, moons: false, clean: false },
  ])
})
