import type { CardOrJoker } from '@seatkeeper/cards'
import type { Referee, Reveal, Subject } from '@seatkeeper/testkit/sim'
import { douDizhuBots } from '../bots/index.ts'
import { type DouDizhu, type DouDizhuEvent, douDizhu } from '../rules/index.ts'

const inOrder = (cards: CardOrJoker[]) => cards.toSorted().join()
const sight = (hand: CardOrJoker[], cardsLeft: number[], landlord: number | null) =>
  `${inOrder(hand)} | ${cardsLeft.join()} left | landlord ${landlord}`
const toAll = (cards: CardOrJoker[]): Reveal[] => cards.map((secret) => ({ secret, to: 'all' }))

/** Tracks who holds which card, and whose turn it is. */
class DouDizhuReferee implements Referee<DouDizhu> {
  private hands: CardOrJoker[][] = []
  private faceDown: CardOrJoker[] = []
  private highestBidder: number | null = null
  private passes = 0
  private landlord: number | null = null
  private toMove: number[] = []

  follow(event: DouDizhuEvent, mover: number | null): Reveal[] {
    if ('hands' in event) {
      Object.assign(this, {
        hands: event.hands,
        faceDown: event.faceDown,
        highestBidder: null,
        passes: 0,
        landlord: null,
      })
      this.toMove = [event.firstBidder]
      return event.hands.flatMap((hand, to) => hand.map((secret) => ({ secret, to })))
    }
    if ('claim' in event) return this.follow({ play: event.claim.flat() }, mover)
    const seat = mover ?? 0
    this.toMove = [(seat + 1) % 3]
    if ('bid' in event) return this.bid(seat, event.bid)
    this.hands = this.hands.map((hand) => hand.filter((card) => !event.play.includes(card)))
    if (this.hands[seat]?.length === 0) this.toMove = []
    return toAll(event.play)
  }

  owing(): number[] {
    return this.toMove
  }

  describe(seat: number): string {
    const cardsLeft = this.hands.map(({ length }) => length)
    return sight(this.hands[seat] ?? [], cardsLeft, this.landlord)
  }

  private bid(seat: number, bid: number): Reveal[] {
    this.passes = bid > 0 ? 0 : this.passes + 1
    if (bid > 0) this.highestBidder = seat
    if (this.highestBidder === null || (bid < 3 && this.passes < 2)) return []
    const landlord = this.highestBidder
    this.landlord = landlord
    this.toMove = [landlord]
    this.hands = this.hands.map((hand, holder) => (holder === landlord ? [...hand, ...this.faceDown] : hand))
    return toAll(this.faceDown)
  }
}

export const douDizhuSubject: Subject<DouDizhu> = {
  game: douDizhu,
  choose: (view, level, random) => douDizhuBots.choose(view, level, random),
  options: { short: { hands: 1 }, medium: { hands: 2 }, full: { hands: 6 } },
  referee: () => new DouDizhuReferee(),
  describe: ({ hand, cardsLeft, landlord }) => sight(hand, cardsLeft, landlord),
  secretsIn: (json) => json.match(/\b([2-9TJQKA][CDHS]|[BR]J)\b/g) ?? [],
  isEventOf(event, move) {
    if (move === 'pass') return 'bid' in event ? event.bid === 0 : 'play' in event && event.play.length === 0
    if ('claim' in move) return 'claim' in event
    return 'bid' in move
      ? 'bid' in event && event.bid === move.bid
      : 'play' in event && inOrder(event.play) === inOrder(move.play)
  },
}
