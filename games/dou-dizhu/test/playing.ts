import { douDizhu, PACK, RANK_ORDER, sorted, strengthOf, takeFrom } from '../rules/index.ts'

const strengthsOf = (ranks) => [...ranks].map((rank) => RANK_ORDER.indexOf(rank))

/** Cards of these ranks, such as `33BR`. */
export const cards = (ranks, from = PACK) => takeFrom(from, strengthsOf(ranks))

export const ranksOf = (held) =>
  held
    .map(strengthOf)
    .sort((a, b) => a - b)
    .map((strength) => RANK_ORDER[strength])
    .join('')

/** Three hands by their ranks, with the rest of the pack face down. Seat 0 bids first. */
export function dealt(ranks, options = {}) {
  let pack = PACK
  const hands = ranks.map((own) => {
    const hand = cards(own, pack)
    pack = pack.filter((card) => !hand.includes(card))
    return hand
  })
  const start = douDizhu.start(douDizhu.schemas.options.parse(options))
  return douDizhu.apply(start, { hands, faceDown: sorted(pack), firstBidder: 0 }, null)
}

/** `-` passes, `=2` bids 2, and any other word plays cards of those ranks. */
export function moveOf(state, word) {
  if (word === '-') return 'pass'
  return word[0] === '=' ? { bid: Number(word[1]) } : { play: cards(word, state.hands[state.public.turn]) }
}

export const decision = (state, word) => douDizhu.decide(state, state.public.turn, moveOf(state, word))

/** Each word is the move of the seat in turn. */
export function play(state, words) {
  return words.split(' ').reduce((now, word) => {
    const { event, illegal } = decision(now, word)
    if (illegal) throw new Error(`Seat ${now.public.turn}, ${word}: ${illegal}`)
    return douDizhu.apply(now, event, now.public.turn)
  }, state)
}
