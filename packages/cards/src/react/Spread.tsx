import type { CardOrJoker } from '../deck.ts'
import { CardFace } from './CardFace.tsx'
import './spread.css'

interface Props {
  cards: readonly CardOrJoker[]
  label: string
  /** More cards than this go in two rows. */
  longestRow?: number
}

/** Cards face up, each over the last. CSS gives it `--face`, a card's width, and the `--room` that it shrinks to fit. */
export function Spread({ cards, label, longestRow = Infinity }: Props) {
  const columns = cards.length > longestRow ? Math.ceil(cards.length / 2) : cards.length
  return (
    <div className="card-spread" role="img" aria-label={label} style={{ '--columns': columns }}>
      {cards.map((card) => (
        <CardFace key={card} card={card} />
      ))}
    </div>
  )
}
