import type { Card } from '../deck.ts'
import { CardBack, CardChip } from './CardFace.tsx'
import './fan.css'

/** The backs of someone else's cards. */
export function Fan({ count }: { count: number }) {
  return (
    <div className="fan" style={{ '--count': count }}>
      {Array.from({ length: count }, (_, index) => (
        <CardBack key={index} index={index} />
      ))}
    </div>
  )
}

/** Someone else's cards, face up and small. */
export function OpenHand({ cards }: { cards: Card[] }) {
  return (
    <div className="open-hand">
      {cards.map((card) => (
        <CardChip key={card} card={card} />
      ))}
    </div>
  )
}
