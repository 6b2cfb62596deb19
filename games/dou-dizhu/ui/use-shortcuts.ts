import type { CardOrJoker } from '@seatkeeper/cards'
import {
  type MatchView,
  type MoveAhead,
  useForcedMove,
  useMoveAhead,
  useTablePreferences,
} from '@seatkeeper/react/games'
import { combinationToBeat, type DouDizhu, type DouDizhuMove } from '../rules/index.ts'
import { objectionTo, type Question } from './advice.ts'
import { isComplete } from './is-complete.ts'
import { t } from './text.ts'
import type { Choice } from './use-choice.ts'

/** Cards to play, or none for a pass. */
export type PlayAhead = MoveAhead<CardOrJoker[]>

const moveOf = (cards: CardOrJoker[]): DouDizhuMove => (cards.length > 0 ? { play: cards } : 'pass')

/** What saves the player taps and waiting. It gives back a `choice` that heeds them. */
export function useShortcuts(
  view: MatchView<DouDizhu>,
  question: Question | undefined,
  choice: Choice,
  play: (move: DouDizhuMove) => void,
): { choice: Choice; ahead: PlayAhead } {
  const { game } = view
  const { confirm } = useTablePreferences()
  const ownMoves = game.plays.filter(({ seat }) => seat === game.seat).length
  const ahead = useMoveAhead<CardOrJoker[]>(view, {
    turn: game.phase === 'playing' ? `${game.handNumber} ${ownMoves}` : undefined,
    whyIllegal(cards) {
      const lead = combinationToBeat(game)
      if (cards.length > 0) return objectionTo(cards, lead)
      return lead ? undefined : t('illegal.must_lead')
    },
    play: (cards) => play(moveOf(cards)),
  })

  const lastCard = question === 'lead' && game.hand.length === 1 ? moveOf(game.hand) : undefined
  useForcedMove(view, question === 'cannotBeat' ? 'pass' : lastCard, play)

  function toggle(touched: CardOrJoker[]): void {
    const cards = game.hand.filter((card) => choice.cards.includes(card) !== touched.includes(card))
    choice.toggle(touched)
    if (confirm === 'never' && question && cards.length > choice.cards.length && isComplete(game, cards))
      play({ play: cards })
  }

  /** Any new choice replaces the one made ahead, and the reason why that was dropped. */
  const anew =
    <Given extends unknown[]>(change: (...given: Given) => void) =>
    (...given: Given) => {
      ahead.withdraw()
      change(...given)
    }
  const { clear, hint, select } = choice
  return {
    ahead,
    choice: { ...choice, toggle: anew(toggle), clear: anew(clear), hint: anew(hint), select: anew(select) },
  }
}
