import { RANKS, SUITS } from '@seatkeeper/cards'
import { seeded } from '@seatkeeper/testkit/strength'
import fc from 'fast-check'
import { chooseMove } from '../bots/index.ts'
import { dealOf } from '../rules/game.ts'
import { hearts } from '../rules/index.ts'

const HAND_NUMBER = { left: 1, across: 2, right: 3, none: 4 }

/** Any mix of them, and the `target` that is given. */
export const anyHouseRules = (target) =>
  fc.record({
    target,
    passing: fc.constantFrom(...hearts.schemas.options.toJSONSchema().properties.passing.enum),
    moon: fc.constantFrom(...hearts.schemas.options.toJSONSchema().properties.moon.enum),
    queenBreaksHearts: fc.boolean(),
    jackOfDiamonds: fc.boolean(),
    pointsOnFirstTrick: fc.boolean(),
  })

export const cards = (text) => text.split(' ').filter(Boolean)

export const wholeSuit = (suit) => RANKS.map((rank) => rank + suit).join(' ')

/** Clubs, diamonds, spades and hearts, a suit to a seat. */
export const SUITED = SUITS.map(wholeSuit)

/** Seat 3 has no clubs, and holds the queen. */
export const MIXED = [
  '2C 3C 4C 5C 2D 3D 4D 2S 3S AS 2H 3H 4H',
  '6C 7C KC AC 5D 6D JD 4S 5S 6S 5H 6H 7H',
  '8C 9C TC JC QC 7D 8D QD 7S KS 8H 9H TH',
  '9D TD KD AD 8S 9S TS JS QS JH QH KH AH',
]

/** The state before the deal of a hand that passes in the given direction. */
export function before(direction, options = {}) {
  const state = hearts.start(hearts.schemas.options.parse(options))
  return { ...state, public: { ...state.public, handNumber: HAND_NUMBER[direction] - 1 } }
}

export function dealt(hands, direction = 'none', options = {}) {
  const state = before(direction, options)
  return hearts.apply(state, dealOf(state, hands.map(cards)), null)
}

export function move(state, seat, chosen) {
  const decision = hearts.decide(state, seat, chosen)
  if ('illegal' in decision) throw new Error(`Seat ${seat}, ${JSON.stringify(chosen)}: ${decision.illegal}`)
  return hearts.apply(state, decision.event, seat)
}

export function play(state, text) {
  return cards(text).reduce((now, card) => move(now, now.public.turn, { play: card }), state)
}

/** Every step of a whole match between bots of one level, the seats passing in any order. */
export function* matchSteps(seed, options, level = 'simple') {
  const random = seeded(seed)
  let state = before('left', options)
  for (let now = hearts.progress(state); now.stage !== 'over'; now = hearts.progress(state)) {
    const mover = now.stage === 'between' ? null : now.owing[random(now.owing.length)]
    const chosen = mover === null ? null : chooseMove(hearts.viewFor(state, mover), level, random, (done) => done < 2)
    const { event, illegal } = chosen ? hearts.decide(state, mover, chosen) : { event: hearts.deal(state, random) }
    if (illegal) throw new Error(`${level} chose ${JSON.stringify(chosen)}: ${illegal}`)
    const after = hearts.apply(state, event, mover)
    yield { state, mover, chosen, event, after }
    state = after
  }
}
