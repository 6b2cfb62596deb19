import type { Card } from '@seatkeeper/cards'
import type { Referee, Reveal, Subject } from '@seatkeeper/testkit/sim'
import { chooseMove } from '../bots/index.ts'
import { type Hearts, type HeartsEvent, hearts, heartsOptions } from '../rules/index.ts'

const seats = [0, 1, 2, 3]
const rank = (card: Card) => '23456789TJQKA'.indexOf(card.charAt(0))
const sight = (hand: Card[], trick: Card[], tricks: number) => `${hand.join()} | ${trick.join()} | ${tricks} tricks`

/** Tracks who holds which card, and whose turn it is. */
class HeartsReferee implements Referee<Hearts> {
  private hands: Card[][] = []
  private trick: { seat: number; card: Card }[] = []
  private tricks = 0
  private toMove: number[] = []

  follow(event: HeartsEvent, mover: number | null): Reveal[] {
    const toHolders = (cards: Card[][]) => cards.flatMap((own, to) => own.map((secret) => ({ secret, to })))
    if (typeof event === 'string') {
      this.play(mover ?? 0, event)
      return [{ secret: event, to: 'all' }]
    }
    if ('claim' in event) return event.rest.flatMap((card) => this.follow(card, this.toMove[0] ?? null))
    if ('hands' in event) {
      this.hands = event.hands.map((hand) => hand.toSorted())
      this.tricks = 0
      this.toMove = event.leader === null ? seats : this.holderOfTwo()
      return toHolders(event.hands)
    }
    const received = event.exchange?.received ?? []
    this.hands = this.hands.map((hand, seat) =>
      [...hand.filter((card) => !event.passed.includes(card)), ...(received[seat] ?? [])].sort(),
    )
    this.toMove = event.exchange ? this.holderOfTwo() : this.toMove.filter((seat) => seat !== mover)
    return toHolders(received)
  }

  owing(): number[] {
    return this.toMove
  }

  describe(seat: number): string {
    const trick = this.trick.map(({ card }) => card)
    return sight(this.hands[seat] ?? [], trick, this.tricks)
  }

  private holderOfTwo(): number[] {
    return seats.filter((seat) => this.hands[seat]?.includes('2C'))
  }

  private play(seat: number, card: Card): void {
    this.hands[seat] = this.hands[seat]?.filter((held) => held !== card) ?? []
    this.trick.push({ seat, card })
    this.toMove = [(seat + 1) % seats.length]
    if (this.trick.length < seats.length) return
    const winner = this.trick.reduce((best, play) =>
      play.card[1] === best.card[1] && rank(play.card) > rank(best.card) ? play : best,
    )
    this.trick = []
    this.toMove = ++this.tricks < 13 ? [winner.seat] : []
  }
}

const upTo = (target: number) => heartsOptions.parse({ target })

export const heartsSubject: Subject<Hearts> = {
  game: hearts,
  choose: chooseMove,
  options: { short: upTo(1), medium: upTo(27), full: upTo(100) },
  referee: () => new HeartsReferee(),
  describe: ({ hand, trick, tricks }) =>
    sight(
      hand.toSorted(),
      trick.map(({ card }) => card),
      tricks.length,
    ),
  secretsIn: (json) => json.match(/\b[2-9TJQKA][CDHS]\b/g) ?? [],
  isEventOf(event, move) {
    if (typeof event === 'string') return 'play' in move && event === move.play
    if ('claim' in event) return 'claim' in move
    return 'passed' in event && 'pass' in move && String(event.passed.toSorted()) === String(move.pass.toSorted())
  },
}
