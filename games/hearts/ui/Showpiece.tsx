import type { Card } from '@seatkeeper/cards'
import { CardFace } from '@seatkeeper/cards/react'

const cards: Card[] = ['TH', 'JD', 'QS', 'KH', 'AH']

export function Showpiece() {
  return cards.map((card, index) => (
    <div key={card} style={{ '--offset': index - 2 }}>
      <CardFace card={card} />
    </div>
  ))
}
