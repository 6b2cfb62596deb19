import type { Card } from '@seatkeeper/cards'
import type { Hint } from '@seatkeeper/react/games'
import { Button } from '@seatkeeper/react/ui'
import type { Hearts, HeartsMove } from '../rules/index.ts'
import { t } from './text.ts'
import type { Choice } from './use-choice.ts'

export const cardsIn = (move: HeartsMove): Card[] => ('pass' in move ? move.pass : 'play' in move ? [move.play] : [])

/** The hint's reason, for as long as its cards are the raised ones. */
export function reasonShown(hint: Hint<Hearts> | undefined, { raised }: Choice): string | undefined {
  const cards = hint?.advised ? cardsIn(hint.advised.move) : []
  return cards.every((card) => raised.includes(card)) ? hint?.advised?.reason : undefined
}

export function HintButton({ hint, choice }: { hint: Hint<Hearts>; choice: Choice }) {
  return <Button onClick={() => hint.ask((move) => choice.select(cardsIn(move)))}>{t('hint')}</Button>
}
