import { CardFace } from '../cards/CardFace.tsx'
import { useCardName } from '../cards/names.ts'
import type { View } from '../connection/client.ts'
import type { ShownTrick } from './pacing.ts'
import { sideOf, useSeatName } from './seats.ts'
import { useSceneText } from './text.ts'
import './trick-pile.css'

export function TrickPile({ view, trick: { plays, winner } }: { view: View; trick: ShownTrick }) {
  const t = useSceneText()
  const cardName = useCardName()
  const seatName = useSeatName(view)
  return (
    <div
      className={`pile ${winner === undefined ? '' : `taken towards-${sideOf(winner, view)}`}`}
      role="group"
      aria-label={t('trick')}
    >
      {plays.map(({ seat, card }) => (
        <div
          key={card}
          className={`played towards-${sideOf(seat, view)} ${seat === winner ? 'winner' : ''}`}
          role="img"
          aria-label={t('played', { name: seatName(seat), card: cardName(card) })}
          data-played={card}
        >
          <CardFace card={card} />
        </div>
      ))}
    </div>
  )
}
