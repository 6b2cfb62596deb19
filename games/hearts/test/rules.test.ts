import { describe, expect, test } from 'vitest'
import { hearts, heartsView, legalCards, whyNotPlayable } from '../rules/index.ts'
import { cards, dealt, MIXED, move, play, SUITED, wholeSuit } from './playing.ts'

const viewOfTurn = (state) => hearts.viewFor(state, state.public.turn)

/** On `SUITED`, seat 0 leads a club thirteen times and takes every trick. */
function playOut(start) {
  let state = start
  while (state.public.phase === 'playing') state = play(state, legalCards(viewOfTurn(state))[0])
  return state
}

const passFirstThree = (state, seat) => move(state, seat, { pass: state.holdings[seat].hand.slice(0, 3) })

describe('options and moves', () => {
  test('the defaults are a match to 100 in which the queen breaks hearts', () => {
    expect(hearts.schemas.options.parse({})).toEqual({ target: 100, queenBreaksHearts: true, jackOfDiamonds: false })
  })

  test.each([{ target: 0 }, { target: 501 }, { target: 1.5 }, { jack: true }])('options %j are refused', (options) => {
    expect(hearts.schemas.options.safeParse(options).success).toBe(false)
  })

  test.each([{}, { play: '1C' }, { pass: ['2C', '3C'] }, { play: '2C', pass: ['2C', '3C', '4C'] }])(
    'the move %j is malformed',
    (chosen) => expect(hearts.schemas.move.safeParse(chosen).success).toBe(false),
  )

  test('the name of a pass does not tell its cards', () => {
    expect([{ pass: cards('2C 3C 4C') }, { play: 'QS' }].map((move) => hearts.nameMove(move))).toEqual(['pass', 'QS'])
  })
})

describe('passing', () => {
  test.each([
    ['left', 1],
    ['across', 2],
    ['right', 3],
  ])('%s, the cards of seat 0 reach seat %i, which then leads the two', (direction, receiver) => {
    const state = [2, 0, 3, 1].reduce(passFirstThree, dealt(SUITED, direction))
    expect(hearts.viewFor(state, receiver).received).toEqual(cards('2C 3C 4C'))
    expect(hearts.progress(state)).toEqual({ stage: 'playing', owing: [receiver] })
  })

  test('no cards move until the last seat has passed', () => {
    const state = [0, 1, 2].reduce(passFirstThree, dealt(SUITED, 'left'))
    expect(hearts.progress(state).owing).toEqual([3])
    expect(hearts.viewFor(state, 1)).toMatchObject({ passed: cards('2D 3D 4D'), received: [], turn: null })
  })

  test('the fourth hand has no pass, and the fifth passes left again', () => {
    const fourth = playOut(dealt(SUITED, 'none'))
    const fifth = hearts.apply(
      fourth,
      hearts.deal(fourth, () => 0),
      null,
    )
    expect(fifth.public).toMatchObject({ handNumber: 5, passDirection: 'left', phase: 'passing', tricks: [] })
  })

  test('a predicted last pass invents neither cards nor a leader', () => {
    const view = hearts.viewFor([0, 1, 2].reduce(passFirstThree, dealt(SUITED, 'left')), 3)
    const predicted = heartsView.predict(view, { pass: cards('AH 2H KH') })
    expect(predicted).toMatchObject({ passed: cards('2H KH AH'), received: [], phase: 'passing', turn: null })
    expect(predicted.hand).toHaveLength(10)
  })

  test.each([
    ['pass_three_cards', { pass: cards('2C 2C 3C') }],
    ['not_in_hand', { pass: cards('2C 3C 4D') }],
    ['not_playing', { play: '2C' }],
  ])('%s refuses %j', (illegal, chosen) => {
    expect(hearts.decide(dealt(SUITED, 'left'), 0, chosen)).toEqual({ illegal })
  })
})

describe('playing', () => {
  test.each([
    ['lead_two_of_clubs', '', 0, '3C'],
    ['not_in_hand', '', 0, 'AC'],
    ['not_your_turn', '', 1, 'AC'],
    ['follow_suit', '2C', 1, '5D'],
    ['no_points_on_first_trick', '2C AC 9C', 3, 'QS'],
    ['no_points_on_first_trick', '2C AC 9C', 3, 'AH'],
    ['hearts_not_broken', '2C AC 9C AD', 1, '5H'],
  ])('%s: after "%s", seat %i cannot play %s', (illegal, plays, seat, card) => {
    const state = play(dealt(MIXED), plays)
    const view = hearts.viewFor(state, seat)
    expect(hearts.decide(state, seat, { play: card })).toEqual({ illegal })
    expect(whyNotPlayable(view, card)).toBe(illegal)
    expect(heartsView.predict(view, { play: card })).toBe(view)
  })

  test('a pass is refused once play has begun', () => {
    expect(hearts.decide(dealt(MIXED), 0, { pass: cards('2C 3C 4C') })).toEqual({ illegal: 'not_passing' })
  })

  test('a hand of nothing but points may play one on the first trick', () => {
    expect(legalCards(viewOfTurn(play(dealt(SUITED), '2C 2D 2S')))).toEqual(cards(wholeSuit('H')))
  })

  test.each([true, false])('with queenBreaksHearts %s, the queen does just that', (queenBreaksHearts) => {
    const state = play(dealt(MIXED, 'none', { queenBreaksHearts }), '2C AC 9C AD 7C 8C QS 3C')
    expect(state.public).toMatchObject({ heartsBroken: queenBreaksHearts, points: [0, 0, 13, 0], turn: 2 })
  })

  test('a played card travels as its name alone', () => {
    const { event } = hearts.decide(dealt(MIXED), 0, { play: '2C' })
    expect(hearts.eventFor(event, 1, 0)).toBe('2C')
  })
})

describe('scoring', () => {
  test('the moon scores 26 for each other seat, and the tricks stay readable between hands', () => {
    const view = hearts.viewFor(playOut(dealt(SUITED)), null)
    expect(view).toMatchObject({ phase: 'between', points: [26, 0, 0, 0], totals: [0, 26, 26, 26], hand: [] })
    expect(view.sheet).toEqual([{ points: [0, 26, 26, 26], moon: 0 }])
    expect(view.tricks).toHaveLength(13)
  })

  test('the jack of diamonds counts on top of the moon', () => {
    expect(hearts.scores(playOut(dealt(SUITED, 'none', { jackOfDiamonds: true })))).toEqual([-10, 26, 26, 26])
  })

  test.each([
    [26, 'over'],
    [27, 'between'],
  ])('with a target of %i, a score of 26 leaves the match %s', (target, stage) => {
    expect(hearts.progress(playOut(dealt(SUITED, 'none', { target })))).toEqual({ stage, owing: [] })
  })
})
