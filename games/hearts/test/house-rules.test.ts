import { seeded } from '@seatkeeper/testkit/strength'
import { describe, expect, test } from 'vitest'
import { chooseMove } from '../bots/index.ts'
import { hearts, legalCards } from '../rules/index.ts'
import { playHand } from '../strength/contest.ts'
import { dealt, MIXED, matchSteps, play, SUITED } from './playing.ts'

const viewOfTurn = (state) => hearts.viewFor(state, state.public.turn)

test('the usual rules go unnamed, so a usual table has only the options that release 0.1.0 knows', () => {
  const usual = { passing: 'left-across-right-hold', moon: 'add', pointsOnFirstTrick: false }
  expect(hearts.schemas.options.parse(usual)).toStrictEqual({
    target: 100,
    queenBreaksHearts: true,
    jackOfDiamonds: false,
  })
  const { properties } = hearts.schemas.options.toJSONSchema()
  for (const [name, value] of Object.entries(usual)) expect(properties[name].default).toBe(value)
})

test.each([
  [undefined, 'left across right none left'],
  ['left-right-across-hold', 'left right across none left'],
  ['left-right-across', 'left right across left right'],
  ['left', 'left left left left left'],
  ['hold', 'none none none none none'],
])('passing %s goes %s', (passing, directions) => {
  const deals = [...matchSteps(1, { passing, target: 150 })].filter(({ mover }) => mover === null).slice(0, 5)
  expect(deals.map(({ after }) => after.public.passDirection).join(' ')).toBe(directions)
  for (const { after } of deals)
    expect(after.public.phase).toBe(after.public.passDirection === 'none' ? 'playing' : 'passing')
})

describe('the moon', () => {
  /** Seat 0 takes every trick. */
  function shot(options, totals) {
    let state = dealt(SUITED, 'none', options)
    state = { ...state, public: { ...state.public, totals } }
    while (state.public.phase === 'playing') state = play(state, legalCards(viewOfTurn(state))[0])
    return state.public.sheet.at(-1)
  }

  test.each([
    [{ moon: 'add' }, [90, 80, 10, 10], [0, 26, 26, 26]],
    [{ moon: 'subtract' }, [0, 0, 0, 0], [-26, 0, 0, 0]],
    [{ moon: 'subtract', jackOfDiamonds: true }, [0, 0, 0, 0], [-36, 0, 0, 0]],
    [{ moon: 'protect' }, [90, 70, 10, 10], [0, 26, 26, 26]],
    [{ moon: 'protect' }, [30, 80, 10, 10], [0, 26, 26, 26]],
    [{ moon: 'protect' }, [90, 80, 10, 10], [-26, 0, 0, 0]],
  ])('under %j, from totals of %j, scores %j', (options, totals, points) => {
    expect(shot(options, totals)).toEqual({ points, moon: 0 })
  })

  test('costs 26 where it does not count, and there a bot does not go for it', () => {
    expect(shot({ moon: 'none' }, [0, 0, 0, 0])).toEqual({ points: [26, 0, 0, 0], moon: null })
    const hands = [
      '2C 3C 4C 5C 2D 3D 4D 2S 3S 4S 2H 3H 4H',
      '6C KC AC 5D AD 5S KS AS 5H JH QH KH AH',
      '7C 8C 9C KD 6D 7D 8D QS 6S 7S 8S TH 6H',
      'TC JC QC 9D TD JD QD 9S TS JS 7H 8H 9H',
    ]
    const levels = ['intermediate', 'advanced', 'intermediate', 'intermediate']
    const after = playHand(dealt(hands, 'none', { moon: 'none' }), levels, seeded(1), (done) => done < 100)
    expect(after.public.sheet[0].points[1]).toBeLessThan(26)
  })
})

test('where points may fall on the first trick, the queen is legal there, and a bot sheds her', () => {
  const view = (pointsOnFirstTrick) => viewOfTurn(play(dealt(MIXED, 'none', { pointsOnFirstTrick }), '2C 6C QC'))
  expect(legalCards(view(false))).not.toContain('QS')
  expect(legalCards(view(true))).toEqual(view(true).hand)
  expect(chooseMove(view(true), 'intermediate', seeded(1))).toEqual({ play: 'QS' })
})
