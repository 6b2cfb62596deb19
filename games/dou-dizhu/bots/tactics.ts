import { burdenOf, curve, type Prices, priceOf, ranksOver, type Threat } from './burden.ts'
import { type Hand, lowestOf, minus } from './hand.ts'
import { type Choice, choicesFrom, isBomb, type Play } from './plays.ts'
import { AFTER_LANDLORD, areAllies, LANDLORD, type Position } from './position.ts'
import { OVERTAKING, PRICES, SINGLE_TO_TWO_CARDS, STYLES } from './weights.ts'

/** Costs that outweigh a difference in burden, the greatest first. */
const GOING_OUT = -1000
const SURE_WIN = -200
const LAST_CARD = 20
const NEEDLESS = 10

/** By these prices a hand's burden is the number of its combinations that can be beaten. */
const beatable = curve({ unbeatable: 0, rise: 1, halfway: Number.MIN_VALUE })
const LOSERS: Prices = {
  single: beatable,
  pair: beatable,
  trio: beatable,
  straight: beatable,
  wideRun: beatable,
  bomb: 0,
}

/** The choice of the rules of thumb. They see one hand, even in a playout. */
export function bestChoice(position: Position, hand: Hand): Choice {
  const choices = choicesFrom(hand, position.lead)
  if (choices.length === 1) return choices[0] ?? null
  const threat = threatTo(position, hand)
  let best: Choice = null
  let least = Infinity
  for (const choice of choices) {
    const cost = costOf(choice, position, hand, threat)
    if (cost >= least) continue
    best = choice
    least = cost
  }
  return best
}

export function threatTo({ turn, unplayed, cardsLeft }: Position, hand: Hand): Threat {
  const longestHand = turn === LANDLORD ? Math.max(cardsLeft[1], cardsLeft[2]) : cardsLeft[LANDLORD]
  return { unseen: minus(unplayed, hand), longestHand }
}

export function costOf(choice: Choice, position: Position, hand: Hand, threat: Threat): number {
  if (!choice) return burdenOf(hand, PRICES, threat) + costOfPass(position, threat)
  if (choice.size === position.cardsLeft[position.turn]) return GOING_OUT
  const rest = minus(hand, choice.cards)
  const burden = burdenOf(rest, PRICES, threat)
  const over = ranksOver(threat, choice.width, choice.run, choice.rank)
  if (over === 0 || isBomb(choice)) {
    if (burdenOf(rest, LOSERS, threat) <= 1) return SURE_WIN + burden
    if (canFeedPartner(position, rest, threat) && position.lead) return burden - LAST_CARD
  }
  if (feedsPartner(choice, position)) return choice.rank - LAST_CARD
  const price = priceOf(PRICES, threat, choice.width, choice.run, choice.rank)
  const manner = position.lead ? costOfAnswer(choice, price, position, threat) : costOfLead(choice, price, position)
  return burden + manner + riskOfLastCard(choice, over, position)
}

function costOfLead({ size, rank }: Play, price: number, position: Position): number {
  const { lead } = STYLES[position.turn]
  const cost = lead.price * price + lead.card * size + lead.rank * rank
  return size === 1 && opponentHolds(position, 2) ? cost + SINGLE_TO_TWO_CARDS : cost
}

function costOfAnswer(play: Play, price: number, position: Position, threat: Threat): number {
  const { turn, leader, cardsLeft } = position
  const { answer } = STYLES[turn]
  const cost = answer.rank * play.rank + (isBomb(play) ? answer.bomb : 0)
  if (!areAllies(turn, leader)) return cost + answer.price * price
  if (isBomb(play) || ranksOverLead(position, threat) === 0) return cost + NEEDLESS
  return cost + OVERTAKING.always + OVERTAKING.urgency / cardsLeft[leader]
}

function costOfPass(position: Position, threat: Threat): number {
  const { turn, lead, leader, cardsLeft } = position
  if (areAllies(turn, leader)) return lead ? riskOfLastCard(lead, ranksOverLead(position, threat), position) : 0
  const { pass } = STYLES[turn]
  return cardsLeft[leader] === 1 ? 3 * LAST_CARD : pass.always + pass.urgency / cardsLeft[leader]
}

/** How many ranks the landlord could still play over a partner's lead: none, once it has passed. */
function ranksOverLead({ turn, lead }: Position, threat: Threat): number {
  return lead && turn !== AFTER_LANDLORD ? ranksOver(threat, lead.width, lead.run, lead.rank) : 0
}

/** The risk that an opponent goes out on this play, which `over` ranks can beat. */
function riskOfLastCard({ size }: Play, over: number, position: Position): number {
  return size === 1 && over > 0 && opponentHolds(position, 1) ? LAST_CARD + 2 * over : 0
}

function opponentHolds({ turn, cardsLeft }: Position, size: number): boolean {
  return turn === LANDLORD ? cardsLeft[1] === size || cardsLeft[2] === size : cardsLeft[LANDLORD] === size
}

function hasPartnerOnLastCard({ turn, cardsLeft }: Position): boolean {
  return turn !== LANDLORD && cardsLeft[turn === AFTER_LANDLORD ? 2 : 1] === 1
}

/** A single led to the partner's last card, unless the landlord would go out on it first. */
function feedsPartner({ size }: Play, position: Position): boolean {
  const reachesPartner = position.turn === AFTER_LANDLORD || position.cardsLeft[LANDLORD] > 1
  return size === 1 && !position.lead && hasPartnerOnLastCard(position) && reachesPartner
}

/** Whether the partner plays next, and its last card is sure to beat this hand's lowest. */
function canFeedPartner(position: Position, hand: Hand, { unseen }: Threat): boolean {
  const isPartnerNext = position.turn === AFTER_LANDLORD
  return isPartnerNext && hasPartnerOnLastCard(position) && lowestOf(hand.singles) < lowestOf(unseen.singles)
}
