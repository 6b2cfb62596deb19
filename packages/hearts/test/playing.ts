import { dealOf } from '../src/game.ts'
import { hearts } from '../src/index.ts'

export const HAND_NUMBER = { left: 1, across: 2, right: 3, none: 4 }

export const cards = (text) => text.split(' ').filter(Boolean)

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
