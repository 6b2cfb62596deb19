import type { Random } from '@seatkeeper/table'
import { ranksOver } from './burden.ts'
import { dealsFor, type Knowledge } from './deals.ts'
import { type Hand, minus } from './hand.ts'
import { type Choice, choicesFrom } from './plays.ts'
import { after, areAllies, type ByRole, type Position } from './position.ts'
import { bestChoice, costOf, threatTo } from './tactics.ts'

/** Asked before each sampled deal. */
export type KeepThinking = (samplesDone: number) => boolean

const MOST_CANDIDATES = 9
const FINALISTS = 3
/** Until only the finalists are left, the worst candidate is dropped after each so many samples. */
const SAMPLES_FOR_A_CUT = 5
/** In wins, for the choice of the rules of thumb: a few lucky deals must not overturn it. */
const HEAD_START = 2
/** Even a finalist is dropped when it trails by the head start, and this times the root of the samples. */
const HOPELESS = 0.7

interface Trial {
  choice: Choice
  /** By the rules of thumb. */
  cost: number
  wins: number
}

/** Plays each likely choice out on the same deals, so that their luck is alike, and returns the one that won most. */
export function search(knowledge: Knowledge, random: Random, keepThinking: KeepThinking): Choice {
  const { hand, now } = knowledge
  const threat = threatTo(now, hand)
  const { turn, lead, leader } = now
  // Sampling noise alone would sometimes take the lead from a partner whom nobody else can beat.
  if (lead && areAllies(turn, leader) && ranksOver(threat, lead.width, lead.run, lead.rank) === 0) {
    return bestChoice(now, hand)
  }

  let trials = choicesFrom(hand, now.lead)
    .map((choice) => ({ choice, cost: costOf(choice, now, hand, threat) }))
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MOST_CANDIDATES)
    .map((trial, place): Trial => ({ ...trial, wins: place === 0 ? HEAD_START : 0 }))

  const nextDeal = dealsFor(knowledge, random)
  for (let samples = 0; trials.length > 1 && keepThinking(samples); samples++) {
    const deal = nextDeal()
    for (const trial of trials) if (winsWith(now, deal, trial.choice)) trial.wins++
    trials = survivors(trials, samples + 1)
  }
  return trials[0]?.choice ?? null
}

/** The best first. A tie goes to the rules of thumb. */
function survivors(trials: Trial[], samples: number): Trial[] {
  const enough = Math.max(...trials.map(({ wins }) => wins)) - HEAD_START - HOPELESS * Math.sqrt(samples)
  return trials
    .filter(({ wins }) => wins >= enough)
    .sort((a, b) => b.wins - a.wins || a.cost - b.cost)
    .slice(0, Math.max(FINALISTS, MOST_CANDIDATES - Math.floor(samples / SAMPLES_FOR_A_CUT)))
}

/** Whether the side in turn wins with this choice, if all then play by the rules of thumb. */
function winsWith(start: Position, deal: ByRole<Hand>, first: Choice): boolean {
  const hands: ByRole<Hand> = [...deal]
  let position = start
  for (let choice = first; ; choice = bestChoice(position, hands[position.turn])) {
    const { turn, cardsLeft } = position
    if (choice?.size === cardsLeft[turn]) return areAllies(turn, start.turn)
    if (choice) hands[turn] = minus(hands[turn], choice.cards)
    position = after(position, choice)
  }
}
