import type { Card } from '@seatkeeper/cards'
import type { Random, SeatIndex } from '@seatkeeper/table'
import { legalCards } from '../rules/legality.ts'
import type { HeartsView } from '../rules/model.ts'
import { atSeat, HAND_SIZE, PASS_SIZE, type PassDirection, passesTo, SEATS } from '../rules/seats.ts'
import {
  add,
  type CardCode,
  type CardSet,
  CLUBS,
  copyOf,
  decode,
  encode,
  HEARTS,
  rankIn,
  remove,
  setOf,
  suitIn,
  TWO,
} from './card-set.ts'
import { dealsFor } from './deals.ts'
import { worstCards } from './ducking.ts'
import { cautiousTactics, moonLooms, shooting } from './moon.ts'
import { advance, branch, canShoot, finalPoints, type Playout, playoutOf } from './playout.ts'
import { chooseCard, type Tactics } from './tactics.ts'

/** Asked after each sampled deal. */
export type KeepThinking = (samplesDone: number) => boolean

/** The worse half of the plans is dropped after this many samples, and again at each doubling. */
const FIRST_CUT = 32
const FINALISTS = 3
/** A pass is any three of this many worst cards, or of this many weakest when shooting the moon. */
const WORST_CONSIDERED = 8
const WEAKEST_CONSIDERED = 4

/** A choice now, and whether to go for the moon afterwards. */
interface Plan<Choice> {
  choice: Choice
  shoots: boolean
}

export function searchPlay(view: HeartsView, seat: SeatIndex, random: Random, keepThinking: KeepThinking): Card {
  const now = playoutOf(view)
  const cards = legalCards(view).map(encode)
  const plans = [...plansOf(cards, false), ...plansOf(cards.length > 1 && canShoot(now, seat) ? cards : [], true)]
  const best = bestChoice(plans, keepThinking, dealsFor(view, seat, random), (deal, { choice, shoots }) => {
    const playout = branch(now, seat)
    const hands = deal.map(copyOf)
    remove(atSeat(hands, seat), choice)
    advance(playout, choice)
    return playOut(playout, hands, seat, shoots)
  })
  return decode(best)
}

export function searchPass(view: HeartsView, seat: SeatIndex, random: Random, keepThinking: KeepThinking): Card[] {
  const start = playoutOf(view)
  const worst = worstCards(start, setOf(view.hand), WORST_CONSIDERED)
  const weakest = view.hand
    .map(encode)
    .sort((a, b) => moonWorth(a) - moonWorth(b))
    .slice(0, WEAKEST_CONSIDERED)
  const plans = [...plansOf(subsets(worst, PASS_SIZE), false), ...plansOf(subsets(weakest, PASS_SIZE), true)]
  const nextDeal = dealsFor(view, seat, random)

  const dealWithOthersPassed = () => {
    const hands = nextDeal()
    const passes = hands.map((hand, giver) => (giver === seat ? [] : worstCards(start, hand, PASS_SIZE)))
    const exchanged = hands.map(copyOf)
    for (const giver of SEATS) pass(exchanged, giver, atSeat(passes, giver), view.passDirection)
    return exchanged
  }
  const best = bestChoice(plans, keepThinking, dealWithOthersPassed, (deal, { choice, shoots }) => {
    const hands = deal.map(copyOf)
    pass(hands, seat, choice, view.passDirection)
    const leader = hands.findIndex((hand) => hand[CLUBS] & TWO)
    return playOut(branch(start, leader), hands, seat, shoots)
  })
  return best.map(decode)
}

/** Tries every plan on the same deals, so that their luck is alike, and returns the choice that cost least. */
function bestChoice<Choice>(
  plans: Plan<Choice>[],
  keepThinking: KeepThinking,
  nextDeal: () => CardSet[],
  costOf: (deal: CardSet[], plan: Plan<Choice>) => number,
): Choice {
  let trials = plans.map((plan) => ({ plan, cost: 0 }))
  let nextCut = FIRST_CUT
  for (let samples = 1; trials.length > 1; samples++) {
    const deal = nextDeal()
    for (const trial of trials) trial.cost += costOf(deal, trial.plan)
    if (!keepThinking(samples)) break
    if (samples < nextCut) continue
    trials = trials.sort((a, b) => a.cost - b.cost).slice(0, Math.max(FINALISTS, Math.ceil(trials.length / 2)))
    nextCut *= 2
  }
  return trials.reduce((best, trial) => (trial.cost < best.cost ? trial : best)).plan.choice
}

/** Finishes the hand, and returns how many points the seat fell behind each of the others, summed. */
function playOut(playout: Playout, hands: CardSet[], seat: SeatIndex, shoots: boolean): number {
  while (playout.tricksPlayed < HAND_SIZE) {
    const hand = atSeat(hands, playout.turn)
    const card = chooseCard(playout, hand, tacticsOf(playout, playout.turn === seat ? shoots : moonLooms(playout)))
    remove(hand, card)
    advance(playout, card)
  }
  const points = finalPoints(playout)
  return points.reduce((behind, other) => behind + atSeat(points, seat) - other, 0)
}

function tacticsOf(playout: Playout, wantsMoon: boolean): Tactics {
  return wantsMoon && canShoot(playout, playout.turn) ? shooting : cautiousTactics(playout)
}

function pass(hands: CardSet[], giver: SeatIndex, cards: readonly CardCode[], direction: PassDirection): void {
  for (const card of cards) {
    remove(atSeat(hands, giver), card)
    add(atSeat(hands, passesTo(giver, direction)), card)
  }
}

/** A low heart is the likeliest card to spoil a moon. */
function moonWorth(card: CardCode): number {
  return suitIn(card) === HEARTS ? rankIn(card) >> 3 : rankIn(card)
}

function plansOf<Choice>(choices: Choice[], shoots: boolean): Plan<Choice>[] {
  return choices.map((choice) => ({ choice, shoots }))
}

function subsets<T>(items: readonly T[], size: number): T[][] {
  if (size === 0) return [[]]
  return items.flatMap((first, index) => subsets(items.slice(index + 1), size - 1).map((rest) => [first, ...rest]))
}
