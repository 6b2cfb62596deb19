import * as z from 'zod'
import type { Bot, Game, SeatIndex } from './game.ts'

// The smallest game with secrets, turns and several hands. Each seat is dealt numbered cards and plays one in turn;
// the highest of a round scores a point. Tests use it, so that nothing about a real game leaks into the table.

const options = z.object({ hands: z.int().min(1).default(2), cards: z.int().min(1).max(20).default(3) })

export interface Shown {
  options: z.infer<typeof options>
  handsDealt: number
  played: number[]
  scores: number[]
}

export interface HighCard {
  options: Shown['options']
  state: Shown & { hands: number[][] }
  view: Shown & { hand: number[] }
  move: number
  event: { hands: number[][] } | number
  seatEvent: { hand: number[] } | number
}

export function highCard(seats: number): Game<HighCard> {
  const without = (hand: number[], card: number) => hand.filter((held) => held !== card)
  const dealt = <T extends Shown>(shown: T): T => ({ ...shown, handsDealt: shown.handsDealt + 1, played: [] })
  const played = <T extends Shown>(shown: T, card: number): T => {
    const all = [...shown.played, card]
    const round = all.length % seats === 0 ? all.slice(-seats) : []
    const winner = round.indexOf(Math.max(...round))
    return { ...shown, played: all, scores: shown.scores.map((score, seat) => score + (seat === winner ? 1 : 0)) }
  }
  const handOf = (hands: number[][], viewer: SeatIndex | null) => (viewer === null ? [] : (hands[viewer] ?? []))

  return {
    seats,
    lowestWins: false,
    schemas: { options, move: z.int() },
    start: (chosen) => ({
      options: chosen,
      handsDealt: 0,
      played: [],
      scores: Array<number>(seats).fill(0),
      hands: [],
    }),
    deal(state, random) {
      const deck = Array.from({ length: 100 }, (_, card) => card)
      const draw = () => deck.splice(random(deck.length), 1)
      return { hands: state.scores.map(() => Array.from({ length: state.options.cards }).flatMap(draw)) }
    },
    progress({ handsDealt, played: cards, options: { hands, cards: each } }) {
      if (handsDealt > 0 && cards.length < each * seats) return { stage: 'playing', owing: [cards.length % seats] }
      return { stage: handsDealt < hands ? 'between' : 'over', owing: [] }
    },
    decide: (state, seat, card) => (state.hands[seat]?.includes(card) ? { event: card } : { illegal: 'not_in_hand' }),
    apply(state, event) {
      if (typeof event !== 'number') return { ...dealt(state), hands: event.hands }
      return { ...played(state, event), hands: state.hands.map((hand) => without(hand, event)) }
    },
    viewFor: ({ options: chosen, handsDealt, played: cards, scores, hands }, viewer) => ({
      options: chosen,
      handsDealt,
      played: cards,
      scores,
      hand: handOf(hands, viewer),
    }),
    eventFor: (event, viewer) => (typeof event === 'number' ? event : { hand: handOf(event.hands, viewer) }),
    foldView(view, event) {
      if (typeof event !== 'number') return { ...dealt(view), hand: event.hand }
      return { ...played(view, event), hand: without(view.hand, event) }
    },
    predict: (view, card) =>
      view.hand.includes(card) ? { ...played(view, card), hand: without(view.hand, card) } : view,
    scores: ({ scores }) => scores,
    nameMove: String,
  }
}

export const highCardBot: Bot<HighCard> = ({ hand }) => Math.max(...hand)
