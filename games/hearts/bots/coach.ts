import { sortCards } from '@seatkeeper/cards'
import type { Coach, SeatIndex } from '@seatkeeper/table'
import { legalCards } from '../rules/legality.ts'
import type { Hearts } from '../rules/model.ts'
import type { HeartsMove } from '../rules/schemas.ts'
import { atSeat, SEATS } from '../rules/seats.ts'
import { encode } from './card-set.ts'
import { chooseMove } from './index.ts'
import { type Reason, reasonFor } from './reasons.ts'
import { bestPlan, type Experiment, passExperiment, playExperiment } from './search.ts'

const DEALS_IN_A_SAMPLE = 48
/** To settle whether a move is best followed by going for the moon. They are not counted in its loss. */
const DEALS_FOR_A_PLAN = 64

export const heartsCoach: Coach<Hearts, Reason> = {
  advise(view, random) {
    const chosen = chooseMove(view, 'advanced', random)
    const move = 'pass' in chosen ? { pass: sortCards(chosen.pass) } : chosen
    return { move, reason: reasonFor(view, move) }
  },
  choiceIn(view, event) {
    if (typeof event === 'string') return legalCards(view).length > 1 ? { play: event } : undefined
    return 'passed' in event ? { pass: event.passed } : undefined
  },
  sampleLoss(view, made, advised, random) {
    const seat = atSeat(SEATS, view.seat)
    if ('play' in made && 'play' in advised) {
      return lossIn(playExperiment(view, seat, random), seat, encode(made.play), encode(advised.play))
    }
    return lossIn(passExperiment(view, seat, random), seat, passedIn(made), passedIn(advised))
  },
  negligibleLoss: 0.5,
}

const passedIn = (move: HeartsMove) => ('pass' in move ? move.pass.map(encode) : [])

function lossIn<Choice>(experiment: Experiment<Choice>, seat: SeatIndex, made: Choice, advised: Choice): () => number {
  function planFor(choice: Choice) {
    const plans = [false, true].map((shoots) => ({ choice, shoots }))
    return bestPlan(plans, seat, experiment, (samplesDone) => samplesDone < DEALS_FOR_A_PLAN)
  }
  const [madePlan, advisedPlan] = [planFor(made), planFor(advised)]
  return () => {
    let loss = 0
    for (let deals = 0; deals < DEALS_IN_A_SAMPLE; deals++) {
      const deal = experiment.nextDeal()
      loss += atSeat(experiment.pointsAfter(deal, madePlan), seat)
      loss -= atSeat(experiment.pointsAfter(deal, advisedPlan), seat)
    }
    return loss / DEALS_IN_A_SAMPLE
  }
}
