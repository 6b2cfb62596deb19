import type { Coach } from '@seatkeeper/table'
import { type DouDizhu, legalMoves } from '../rules/index.ts'
import { chooseMove } from './index.ts'
import { outcomesOfBids, outcomesOfPlays } from './outcomes.ts'
import { type Reason, reasonFor } from './reasons.ts'

const DEALS_IN_A_SAMPLE = 12

export const douDizhuCoach: Coach<DouDizhu, Reason> = {
  advise(view, random) {
    const move = chooseMove(view, 'advanced', random)
    return { move, reason: reasonFor(view, move) }
  },
  choiceIn(view, event) {
    if (legalMoves(view).length < 2) return undefined
    if ('play' in event) return event.play.length > 0 ? { play: event.play } : 'pass'
    if (!('bid' in event)) return undefined
    return legalMoves(view).find((move) => move !== 'pass' && 'bid' in move && move.bid === event.bid) ?? 'pass'
  },
  sampleLoss: (view, made, advised, random) => () => {
    // Anew for each sample, since one deal of a play's source is much like the last.
    const nextDeal = (view.phase === 'bidding' ? outcomesOfBids : outcomesOfPlays)(view, random)
    let loss = 0
    for (let deals = 0; deals < DEALS_IN_A_SAMPLE; deals++) {
      const pointsAfter = nextDeal()
      loss += pointsAfter(advised) - pointsAfter(made)
    }
    return loss / DEALS_IN_A_SAMPLE
  },
  negligibleLoss: 0.25,
}
