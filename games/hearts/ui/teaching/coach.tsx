import { type Card, suitOf } from '@seatkeeper/cards'
import { cardName, cardSign, Spread } from '@seatkeeper/cards/react'
import type { CoachUi } from '@seatkeeper/react/games'
import { formatList } from '@seatkeeper/react/text'
import type { Reason } from '../../bots/reasons.ts'
import type { Hearts } from '../../rules/index.ts'
import { cardsIn } from '../HintButton.tsx'
import { t } from './text.ts'

const spread = (cards: Card[]) => <Spread cards={cards} label={formatList(cards.map(cardName))} />

export const coach: CoachUi<Hearts, Reason> = {
  explain({ move, reason }) {
    const values = 'card' in reason ? { card: cardSign(reason.card), suit: t(`suit.${suitOf(reason.card)}`) } : reason
    return t('hint', { move: cardsIn(move).map(cardSign).join(' '), reason: t(`reason.${reason.fact}`, values) })
  },
  nameDecision: ({ phase, tricks }) =>
    phase === 'passing' ? t('thePass') : t('trickNumber', { trick: tricks.length + 1 }),
  position: ({ hand, trick }) => [
    { label: t('held'), picture: spread(hand) },
    ...(trick.length > 0 ? [{ label: t('trick'), picture: spread(trick.map(({ card }) => card)) }] : []),
  ],
  Move: ({ move }) => spread(cardsIn(move)),
}
