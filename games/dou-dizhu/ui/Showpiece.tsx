import type { CardOrJoker } from '@seatkeeper/cards'
import { CardFace } from '@seatkeeper/cards/react'

const cards: CardOrJoker[] = ['KC', 'AH', '2S', 'BJ', 'RJ']

export function Showpiece() {
  return cards.map((card, index) => (
    <div key={card} style={{ '--offset': index - 2 }}>
      <CardFace card={card} />
    </div>
  ))
}
