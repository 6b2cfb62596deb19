import type { Advice, Coach } from '@seatkeeper/table'
import { diceFor } from './dice.ts'

/** One of a player's moves, with only what their seat knew. */
export interface OwnDecision {
  /** The last step before the move. */
  seq: number
  view: unknown
  event: unknown
}

interface Estimate {
  /** In the game's points. */
  loss: number
  standardError: number
}

export interface Finding extends Estimate, Omit<OwnDecision, 'event'> {
  made: unknown
  advice: Advice
  /** False where the difference is within the noise. */
  isClear: boolean
}

export interface Review {
  /** How many decisions had a choice in them. */
  judged: number
  /** The clear ones first, and then by their loss. */
  findings: Finding[]
}

const SHORTLIST = 5
const SAMPLES = { shortlist: 3, measure: 24 }
/** In standard errors. More than the usual two, since several decisions are tested. */
const NOISE = 3
/** Findings within the noise only fill a review up to this many. */
const FEW = 3
/** About how much of the work comes before the shortlist. */
const SHORTLIST_SHARE = 0.7

export const advise = (coach: Coach, view: unknown) => coach.advise(view, diceFor(view, 'advice'))

function estimate(coach: Coach, { view, made, advice }: Candidate, purpose: keyof typeof SAMPLES): Estimate {
  const count = SAMPLES[purpose]
  const losses = Array.from({ length: count }, coach.sampleLoss(view, made, advice.move, diceFor(view, purpose)))
  const loss = losses.reduce((sum, each) => sum + each) / count
  const variance = losses.reduce((sum, each) => sum + (each - loss) ** 2, 0) / (count - 1)
  return { loss, standardError: Math.sqrt(variance / count) }
}

type Candidate = Pick<Finding, 'seq' | 'view' | 'made' | 'advice'>

/**
 * The worst of many noisy figures is likely to be too bad (the winner's curse). So one sample chooses the better move,
 * a second the decisions worth a look, and only a third gives the figures that are shown.
 */
export function judge(coach: Coach, decisions: OwnDecision[], onProgress: (share: number) => void): Review {
  const choices = decisions.flatMap(({ seq, view, event }) => {
    const made = coach.choiceIn(view, event)
    return made === undefined ? [] : [{ seq, view, made }]
  })
  const shortlist = choices
    .flatMap((choice, index) => {
      onProgress((SHORTLIST_SHARE * index) / choices.length)
      const candidate = { ...choice, advice: advise(coach, choice.view) }
      const isAgreed = JSON.stringify(candidate.made) === JSON.stringify(candidate.advice.move)
      return isAgreed ? [] : [{ candidate, ...estimate(coach, candidate, 'shortlist') }]
    })
    .filter(({ loss }) => loss > 0)
    .sort((a, b) => b.loss - a.loss)
    .slice(0, SHORTLIST)

  const findings = shortlist
    .map(({ candidate }, index) => {
      onProgress(SHORTLIST_SHARE + ((1 - SHORTLIST_SHARE) * index) / shortlist.length)
      const measured = estimate(coach, candidate, 'measure')
      return { ...candidate, ...measured, isClear: measured.loss > NOISE * measured.standardError }
    })
    .filter(({ loss, isClear }) => (isClear ? loss >= coach.negligibleLoss : loss > 0))
    .sort((a, b) => Number(b.isClear) - Number(a.isClear) || b.loss - a.loss)
    .filter(({ isClear }, index) => isClear || index < FEW)
  return { judged: choices.length, findings }
}
