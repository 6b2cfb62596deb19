import type { Trick } from '@seatkeeper/hearts'
import { CardFace } from '../cards/CardFace.tsx'
import { useCardName } from '../cards/names.ts'
import type { View } from '../connection/client.ts'
import { useSeatName } from '../scene/seats.ts'
import { useTableText } from './text.ts'

export function LastTrick({ view, trick }: { view: View; trick: Trick }) {
  const t = useTableText()
  const cardName = useCardName()
  const seatName = useSeatName(view)
  return (
    <ol className="last-trick">
      {trick.plays.map(({ seat, card }) => (
        <li key={card}>
          <div role="img" aria-label={cardName(card)}>
            <CardFace card={card} />
          </div>
          <bdi>{seatName(seat)}</bdi>
          {seat === trick.winner && <span className="badge">{t('tookIt')}</span>}
        </li>
      ))}
    </ol>
  )
}
