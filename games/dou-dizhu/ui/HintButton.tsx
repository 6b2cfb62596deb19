import type { Hint } from '@seatkeeper/react/games'
import { Button } from '@seatkeeper/react/ui'
import type { DouDizhu, DouDizhuMove } from '../rules/index.ts'
import { t } from './text.ts'
import type { Choice } from './use-choice.ts'

export const cardsIn = (move: DouDizhuMove) => (move !== 'pass' && 'play' in move ? move.play : [])

/** The bot's advice, for as long as the chosen cards are its own: none, for a bid or a pass. */
export function adviceShown(hint: Hint<DouDizhu> | undefined, { cards }: Choice): Hint<DouDizhu>['advised'] {
  return hint?.advised && cardsIn(hint.advised.move).join() === cards.join() ? hint.advised : undefined
}

interface Props {
  hint: Hint<DouDizhu> | undefined
  choice: Choice
  isBidding: boolean
}

/** It steps through the plays that would do. Where there is a `hint`, it starts with the bot's advice. */
export function HintButton({ hint, choice, isBidding }: Props) {
  function press(): void {
    if (!hint) choice.hint()
    else if (hint.advised && !isBidding) choice.hint(cardsIn(hint.advised.move))
    else hint.ask((move) => choice.select(cardsIn(move)))
  }
  return (
    <Button data-repeats onClick={press}>
      {t('hint')}
    </Button>
  )
}
