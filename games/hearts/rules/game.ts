import { type Card, DECK, shuffled, sortCards } from '@seatkeeper/cards'
import type { NamedGame, Random, SeatIndex, Viewer } from '@seatkeeper/table'
import { TWO_OF_CLUBS } from './cards.ts'
import { certaintyOf } from './claim.ts'
import { EMPTY_HOLDING, foldHolding } from './holding.ts'
import { legalCards, whyIllegal } from './legality.ts'
import type { Hearts, HeartsEvent, HeartsSeatEvent, HeartsState, HeartsView } from './model.ts'
import { passDirectionOf } from './passing.ts'
import { foldPublic, startPublic } from './public-state.ts'
import { type HeartsMove, heartsMove, heartsOptions } from './schemas.ts'
import { atSeat, HAND_SIZE, passesTo, receivesFrom, SEATS } from './seats.ts'
import { statistics } from './statistics.ts'
import { heartsView, name, publicPart } from './view.ts'

export const hearts: NamedGame<Hearts> = {
  ...heartsView,
  ...name,
  title: { en: 'Hearts', 'zh-Hans': '红心大战' },
  seats: SEATS.length,
  lowestWins: true,
  oneHand: { target: 1 },
  statistics,
  schemas: { options: heartsOptions, move: heartsMove },
  start: (options) => ({ public: startPublic(options), holdings: SEATS.map(() => EMPTY_HOLDING) }),
  deal,
  decide,
  apply,
  viewFor,
  eventFor,
  scores: (position) => publicPart(position).totals,
  nameMove: (move) => ('play' in move ? move.play : 'claim' in move ? 'claim' : 'pass'),
}

function deal(state: HeartsState, random: Random): HeartsEvent {
  const deck = shuffled(DECK, random)
  return dealOf(
    state,
    SEATS.map((seat) => deck.slice(seat * HAND_SIZE, (seat + 1) * HAND_SIZE)),
  )
}

/** The event that deals these very hands. */
export function dealOf(state: HeartsState, hands: readonly Card[][]): HeartsEvent {
  const passes = passDirectionOf(state.public.handNumber + 1, state.public.options) !== 'none'
  return { hands: hands.map(sortCards), leader: passes ? null : holderOfTwo(hands) }
}

function holderOfTwo(hands: readonly Card[][]): SeatIndex {
  return hands.findIndex((hand) => hand.includes(TWO_OF_CLUBS))
}

function decide(state: HeartsState, seat: SeatIndex, move: HeartsMove): { event: HeartsEvent } | { illegal: string } {
  const illegal = whyIllegal(state.public, seat, atSeat(state.holdings, seat).hand, move)
  if (illegal) return { illegal }
  if ('play' in move) return { event: move.play }
  if ('pass' in move) return { event: passOf(state, seat, sortCards(move.pass)) }
  const claim = certaintyOf(state.public, atSeat(state.holdings, seat).hand)
  return claim ? { event: { claim, rest: playedOut(state) } } : { illegal: 'not_certain' }
}

/** Any legal cards will do, since a claim is allowed only when all score the same. */
function playedOut(state: HeartsState): Card[] {
  const { turn } = state.public
  const [card] = legalCards(viewFor(state, turn))
  return card ? [card, ...playedOut(apply(state, card, turn))] : []
}

function passOf(
  { public: { hasPassed, passDirection }, holdings }: HeartsState,
  mover: SeatIndex,
  passed: Card[],
): HeartsEvent {
  if (SEATS.some((seat) => seat !== mover && !hasPassed[seat])) return { passed }
  const passes = holdings.map((holding) => holding.passed).with(mover, passed)
  const received = SEATS.map((seat) => atSeat(passes, receivesFrom(seat, passDirection)))
  const giver = holderOfTwo(passes)
  const leader = giver >= 0 ? passesTo(giver, passDirection) : holderOfTwo(holdings.map(({ hand }) => hand))
  return { passed, exchange: { received, leader } }
}

function apply(state: HeartsState, event: HeartsEvent, mover: SeatIndex | null): HeartsState {
  return {
    public: foldPublic(state.public, event, mover),
    holdings: state.holdings.map((holding, seat) => foldHolding(holding, eventFor(event, seat, mover), seat === mover)),
  }
}

function viewFor(state: HeartsState, viewer: Viewer): HeartsView {
  return { ...state.public, ...(viewer === null ? EMPTY_HOLDING : atSeat(state.holdings, viewer)), seat: viewer }
}

function eventFor(event: HeartsEvent, viewer: Viewer, mover: SeatIndex | null): HeartsSeatEvent {
  if (typeof event === 'string' || 'claim' in event) return event
  const own = (bySeat: Card[][]) => (viewer === null ? [] : atSeat(bySeat, viewer))
  if ('hands' in event) return { hand: own(event.hands), leader: event.leader }
  const passed = viewer === mover ? event.passed : []
  if (!event.exchange) return { passed }
  return { passed, exchange: { received: own(event.exchange.received), leader: event.exchange.leader } }
}
