import { CardFace, cardName } from '@seatkeeper/cards/react'
import { seatName, sideOf } from '@seatkeeper/react/games'
import type { TableView } from '@seatkeeper/table'
import type { Hearts } from '../rules/model.ts'
import type { ShownTrick } from './pacing.ts'
import { t } from './text.ts'
import './trick-pile.css'

interface Props {
  view: TableView<Hearts>
  trick: ShownTrick
  pace?: number
}

export function TrickPile({ view, trick: { plays, winner }, pace = 1 }: Props) {
  return (
    <div
      className={`pile ${winner === undefined ? '' : `taken towards-${sideOf(winner, view)}`}`}
      style={{ '--pace': pace }}
      role="group"
      aria-label={t('trick')}
    >
      {plays.map(({ seat, card }) => (
        <div
          key={card}
          className={`played towards-${sideOf(seat, view)} ${seat === winner ? 'winner' : ''}`}
          role="img"
          aria-label={t('played', { name: seatName(view, seat), card: cardName(card) })}
          data-played={card}
        >
          <CardFace card={card} />
        </div>
      ))}
    </div>
  )
}
