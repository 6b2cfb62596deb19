import type { CardOrJoker } from '@seatkeeper/cards'
import { type LiveParts, type MatchView, type MoveAhead, seatName } from '@seatkeeper/react/games'
import { playerAt } from '@seatkeeper/table'
import {
  type Combination,
  combinationOf,
  combinationToBeat,
  countsOf,
  type DouDizhu,
  playsFrom,
  whyNotPlayable,
} from '../rules/index.ts'
import { capitalised, nameCombination } from './names.ts'
import { t } from './text.ts'
import type { Choice } from './use-choice.ts'

/** What the table asks of the player. */
export type Question = 'bid' | 'lead' | 'follow' | 'cannotBeat'

export function questionFor({ board, you, game }: MatchView<DouDizhu>): Question | undefined {
  if (you === null || !board.decisions[you] || board.clock.pause) return undefined
  if (playerAt(board, you)?.autoplaySince !== null) return undefined
  if (game.phase === 'bidding') return 'bid'
  const lead = combinationToBeat(game)
  if (!lead) return 'lead'
  return playsFrom(countsOf(game.hand), lead).length > 0 ? 'follow' : 'cannotBeat'
}

export function objectionTo(cards: CardOrJoker[], lead: Combination | undefined): string | undefined {
  const reason = whyNotPlayable(cards, lead)
  if (!reason) return undefined
  if (!lead || reason === 'no_combination') return t(`illegal.${reason}`)
  const against = { lead: nameCombination(lead), size: lead.strengths.length }
  if (reason === 'too_low') return t('objection.tooLow', against)
  return t(combinationOf(cards)?.kind === lead.kind ? 'objection.wrongLength' : 'objection.wrongKind', against)
}

/** The line above the hand. */
export function adviceFor(
  view: MatchView<DouDizhu>,
  question: Question | undefined,
  { cards, isMissed }: Choice,
  ahead: MoveAhead<CardOrJoker[]>,
): LiveParts['prompt'] {
  const { game } = view
  if (game.turn === null) return {}
  const combination = combinationOf(cards)
  const named = combination && capitalised(nameCombination(combination))
  if (ahead.objection) return { objection: ahead.objection }
  if (ahead.move) {
    const advice = combination ? t('ahead.chosen', { play: nameCombination(combination) }) : t('ahead.skipping')
    return { advice, isAnnounced: true }
  }
  if (!question) {
    if (cards.length > 0) return { advice: named ?? t('illegal.no_combination'), isAnnounced: true }
    const name = seatName(view, game.turn)
    return { advice: t(game.phase === 'bidding' ? 'advice.waitingForBid' : 'advice.waitingForPlay', { name }) }
  }
  const call = { advice: t(`advice.${question}`), isCall: true, isAnnounced: true }
  if (question === 'bid' || question === 'cannotBeat') return call
  if (cards.length === 0) return { ...call, objection: isMissed ? t('objection.nothingChosen') : undefined }
  return { ...call, advice: named, objection: objectionTo(cards, combinationToBeat(game)) }
}
