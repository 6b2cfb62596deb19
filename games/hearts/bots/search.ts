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
export interface Plan<Choice> {
  choice: Choice
  shoots: boolean
}

/** How the choices of one decision are tried. */
export interface Experiment<Choice> {
  nextDeal: () => CardSet[]
  /** Each seat's points for the hand. */
  pointsAfter: (deal: CardSet[], plan: Plan<Choice>) => number[]
}

export function searchPlay(view: HeartsView, seat: SeatIndex, random: Random, keepThinking: KeepThinking): Card {
  const cards = legalCards(view).map(encode)
  const mayShoot = cards.length > 1 && canShoot(playoutOf(view), seat)
  const plans = [...plansOf(cards, false), ...plansOf(mayShoot ? cards : [], true)]
  return decode(bestPlan(plans, seat, playExperiment(view, seat, random), keepThinking).choice)
}

export function searchPass(view: HeartsView, seat: SeatIndex, random: Random, keepThinking: KeepThinking): Card[] {
  const worst = worstCards(playoutOf(view), setOf(view.hand), WORST_CONSIDERED)
  const weakest = view.hand
    .map(encode)
    .sort((a, b) => moonWorth(a) - moonWorth(b))
    .slice(0, WEAKEST_CONSIDERED)
  const plans = [...plansOf(subsets(worst, PASS_SIZE), false), ...plansOf(subsets(weakest, PASS_SIZE), true)]
  return bestPlan(plans, seat, passExperiment(view, seat, random), keepThinking).choice.map(decode)
}

export function playExperiment(view: HeartsView, seat: SeatIndex, random: Random): Experiment<CardCode> {
  const now = playoutOf(view)
  return {
    nextDeal: dealsFor(view, seat, random),
    pointsAfter(deal, { choice, shoots }) {
      const playout = branch(now, seat)
      const hands = deal.map(copyOf)
      remove(atSeat(hands, seat), choice)
      advance(playout, choice)
      return playOut(playout, hands, seat, shoots)
    },
  }
}

/** In its deals the other three have passed already. */
export function passExperiment(view: HeartsView, seat: SeatIndex, random: Random): Experiment<CardCode[]> {
  const start = playoutOf(view)
  const nextDeal = dealsFor(view, seat, random)
  return {
    nextDeal() {
      const hands = nextDeal()
      const passes = hands.map((hand, giver) => (giver === seat ? [] : worstCards(start, hand, PASS_SIZE)))
      const exchanged = hands.map(copyOf)
      for (const giver of SEATS) pass(exchanged, giver, atSeat(passes, giver), view.passDirection)
      return exchanged
    },
    pointsAfter(deal, { choice, shoots }) {
      const hands = deal.map(copyOf)
      pass(hands, seat, choice, view.passDirection)
      const leader = hands.findIndex((hand) => hand[CLUBS] & TWO)
      return playOut(branch(start, leader), hands, seat, shoots)
    },
  }
}

/** Tries every plan on the same deals, so that their luck is alike, and returns the one that cost least. */
export function bestPlan<Choice>(
  plans: Plan<Choice>[],
  seat: SeatIndex,
  { nextDeal, pointsAfter }: Experiment<Choice>,
  keepThinking: KeepThinking,
): Plan<Choice> {
  let trials = plans.map((plan) => ({ plan, cost: 0 }))
  let nextCut = FIRST_CUT
  for (let samples = 1; trials.length > 1; samples++) {
    const deal = nextDeal()
    for (const trial of trials) trial.cost += pointsBehind(pointsAfter(deal, trial.plan), seat)
    if (!keepThinking(samples)) break
    if (samples < nextCut) continue
    trials = trials.sort((a, b) => a.cost - b.cost).slice(0, Math.max(FINALISTS, Math.ceil(trials.length / 2)))
    nextCut *= 2
  }
  return trials.reduce((best, trial) => (trial.cost < best.cost ? trial : best)).plan
}

/** How many points the seat fell behind each of the others, summed. */
function pointsBehind(points: number[], seat: SeatIndex): number {
  return points.reduce((behind, other) => behind + atSeat(points, seat) - other, 0)
}

/** Finishes the hand, and returns each seat's points. */
function playOut(playout: Playout, hands: CardSet[], seat: SeatIndex, shoots: boolean): number[] {
  while (playout.tricksPlayed < HAND_SIZE) {
    const hand = atSeat(hands, playout.turn)
    const card = chooseCard(playout, hand, tacticsOf(playout, playout.turn === seat ? shoots : moonLooms(playout)))
    remove(hand, card)
    advance(playout, card)
  }
  return finalPoints(playout)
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
