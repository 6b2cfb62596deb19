import { hearts } from '@seatkeeper/hearts/rules'

const anyNumber = (bound) => Math.floor(Math.random() * bound)

const dealt = (state, random) => hearts.apply(state, hearts.deal(state, random), null)

export const options = hearts.schemas.options.parse({ target: 500 })

export const newMatch = (random = anyNumber) => dealt(hearts.start(options), random)

/** The state after a move, with the next hand dealt if it ended one. Undefined if the rules refuse it. */
export function afterMove(state, seat, move, random = anyNumber) {
  const decided = hearts.decide(state, seat, move)
  if ('illegal' in decided) return undefined
  const next = hearts.apply(state, decided.event, seat)
  return hearts.progress(next).stage === 'between' ? dealt(next, random) : next
}
