import { type Card, DECK, suitOf } from '@seatkeeper/cards'
import type { Random, SeatIndex } from '@seatkeeper/table'
import { isPointCard } from '../rules/cards.ts'
import type { HeartsView, Play } from '../rules/model.ts'
import { breaksHearts } from '../rules/public-state.ts'
import { atSeat, HAND_SIZE, passesTo, SEATS } from '../rules/seats.ts'
import { add, type CardCode, type CardSet, encode, setOf } from './card-set.ts'

/** The true deal always fits, and a few attempts find one. Only a corrupt view reaches this many. */
const MAX_ATTEMPTS = 100_000

interface HiddenCard {
  card: CardCode
  /** The seats that may hold it. */
  holders: SeatIndex[]
}

/** Returns a source of random deals that agree with all that the seat has seen. */
export function dealsFor(view: HeartsView, seat: SeatIndex, random: Random): () => CardSet[] {
  const tricks = [...view.tricks.map(({ plays }) => plays), view.trick]
  const plays = tricks.flat()
  const mayHold = deduce(view, tricks)
  const hidden = DECK.filter((card) => !view.hand.includes(card) && !plays.some((play) => play.card === card))
    .map((card) => ({
      card: encode(card),
      holders: view.passed.includes(card)
        ? [passesTo(seat, view.passDirection)]
        : SEATS.filter((other) => other !== seat && atSeat(mayHold, other).includes(card)),
    }))
    .sort((a, b) => a.holders.length - b.holders.length)
  const room = SEATS.map((other) => HAND_SIZE - plays.filter((play) => play.seat === other).length)
  const own = setOf(view.hand)

  return () => {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const hands = tryDeal(hidden, room.slice(), random)
      if (hands) return hands.with(seat, own)
    }
    throw new Error('No deal agrees with this view')
  }
}

/** The cards that each seat may still hold, given that its plays were legal. */
function deduce(view: HeartsView, tricks: readonly Play[][]): (readonly Card[])[] {
  const mayHold = SEATS.map(() => DECK)
  let heartsBroken = false
  for (const [index, plays] of tricks.entries()) {
    const [lead] = plays
    if (!lead) continue
    for (const { seat, card } of plays) {
      const only = (fits: (held: Card) => boolean) => (mayHold[seat] = atSeat(mayHold, seat).filter(fits))
      if (suitOf(card) !== suitOf(lead.card)) only((held) => suitOf(held) !== suitOf(lead.card))
      if (index === 0 && !view.options.pointsOnFirstTrick && isPointCard(card)) only(isPointCard)
      if (card === lead.card && suitOf(card) === 'H' && !heartsBroken) only((held) => suitOf(held) === 'H')
      heartsBroken ||= breaksHearts(card, view.options)
    }
  }
  return mayHold
}

/** Gives each card to one of its possible holders, in proportion to their room. Null at a dead end. */
function tryDeal(hidden: readonly HiddenCard[], room: number[], random: Random): CardSet[] | null {
  const hands = SEATS.map(() => setOf([]))
  for (const { card, holders } of hidden) {
    const places = holders.reduce((sum, seat) => sum + atSeat(room, seat), 0)
    if (places === 0) return null
    let place = random(places)
    for (const seat of holders) {
      place -= atSeat(room, seat)
      if (place >= 0) continue
      add(atSeat(hands, seat), card)
      room[seat] = atSeat(room, seat) - 1
      break
    }
  }
  return hands
}
