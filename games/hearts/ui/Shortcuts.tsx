import { type MatchView, useForcedMove, useTablePreferences } from '@seatkeeper/react/games'
import { Button } from '@seatkeeper/react/ui'
import { certaintyOf, type Hearts, type HeartsMove, legalCards } from '../rules/index.ts'
import { t } from './text.ts'
import type { Choice } from './use-choice.ts'

interface Props {
  view: MatchView<Hearts>
  choice: Choice
  play: (move: HeartsMove) => void
}

/** What saves the player waiting: a claim or a forced card in their turn, and before it a card chosen ahead. */
export function Shortcuts({ view, choice: { owed, ahead, objection }, play }: Props) {
  const { game, board } = view
  const { chooseAhead } = useTablePreferences()
  const certainty = owed === 'play' && !board.clock.pause ? certaintyOf(game, game.hand) : undefined
  const [card, alternative] = legalCards(game)
  useForcedMove(view, card && !alternative && !certainty ? { play: card } : undefined, play)

  if (certainty) {
    return (
      <Button key="claim" className="shortcut claim" tone="primary" onClick={() => play({ claim: true })}>
        {t(`claim.offer.${certainty}`)}
      </Button>
    )
  }
  if (!ahead.isPossible || game.turn === game.seat || (chooseAhead && !ahead.move)) return null
  return (
    <Button
      small
      className="shortcut"
      tone={objection && !ahead.isBegun ? 'primary' : 'plain'}
      onClick={ahead.isBegun ? ahead.withdraw : () => ahead.choose()}
    >
      {t(ahead.isBegun ? 'ahead.withdraw' : 'ahead.begin')}
    </Button>
  )
}
