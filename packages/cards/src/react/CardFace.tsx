import { type Card, type CardOrJoker, isJoker, type Rank, rankOf, suitOf } from '@seatkeeper/cards'
import { useTablePreferences } from '@seatkeeper/react/games'
import { memo } from 'react'
import { Court } from './Court.tsx'
import { JokerFace } from './JokerFace.tsx'
import { cardName, cardSign, indexOf } from './names.ts'
import { Pip, SuitSign } from './Pip.tsx'
import './cards.css'

type Spot = [x: number, y: number]
const pair = (y: number): Spot[] => [
  [38, y],
  [62, y],
]

/** `mirrored` pips are drawn again, upside down, in the lower half. */
const layouts: Partial<Record<Rank, { mirrored: Spot[]; single?: Spot[] }>> = {
  2: { mirrored: [[50, 30]] },
  3: { mirrored: [[50, 28]], single: [[50, 70]] },
  4: { mirrored: pair(28) },
  5: { mirrored: pair(28), single: [[50, 70]] },
  6: { mirrored: pair(28), single: pair(70) },
  7: { mirrored: pair(26), single: [...pair(70), [50, 48]] },
  8: { mirrored: [...pair(26), [50, 48]], single: pair(70) },
  9: { mirrored: [...pair(24), ...pair(52)], single: [[50, 70]] },
  T: { mirrored: [...pair(22), ...pair(57), [50, 39]] },
}

function SuitedFace({ card }: { card: Card }) {
  const suit = suitOf(card)
  const rank = rankOf(card)
  const court = rank === 'J' || rank === 'Q' || rank === 'K' ? rank : undefined
  // Larger than the corner's sign, or a two would look like a four.
  const size = rank === '2' || rank === '3' ? 30 : rank === '9' || rank === 'T' ? 20 : 22
  const pips = (spots: Spot[] = []) =>
    spots.map(([x, y]) => <Pip key={`${x} ${y}`} suit={suit} x={x} y={y} size={size} />)
  const half = (
    <>
      <text x="14.5" y="26" textLength={rank === 'T' ? 23 : undefined} lengthAdjust="spacingAndGlyphs">
        {indexOf(card)}
      </text>
      <Pip suit={suit} x={14.5} y={39} size={16} />
      {court ? <Court rank={court} /> : pips(layouts[rank]?.mirrored)}
    </>
  )
  return (
    <>
      {court && <rect x="27" y="12" width="46" height="116" rx="3" fill="#f8eed3" stroke="#d8bd7c" />}
      {half}
      <g transform="rotate(180 50 70)">{half}</g>
      {rank === 'A' ? <Pip suit={suit} x={50} y={70} size={48} /> : pips(layouts[rank]?.single)}
    </>
  )
}

/** For small screens and tired eyes. The corner is as large as the strip that shows of a card in a full hand. */
function LargeFace({ card }: { card: Card }) {
  const suit = suitOf(card)
  const isWide = 'TQKA'.includes(rankOf(card))
  return (
    <>
      <text className="large" x="18.5" y="38" textLength={isWide ? 30 : undefined} lengthAdjust="spacingAndGlyphs">
        {indexOf(card)}
      </text>
      <Pip suit={suit} x={18.5} y={60} size={28} />
      <Pip suit={suit} x={64} y={102} size={56} />
    </>
  )
}

const inkOf = (card: CardOrJoker) => (isJoker(card) ? `joker-${card}` : `suit-${suitOf(card)}`)

/** Only a picture: whatever holds it gives it a name. */
export const CardFace = memo(function CardFace({ card }: { card: CardOrJoker }) {
  const Face = useTablePreferences().largeFaces ? LargeFace : SuitedFace
  return (
    <svg className={`card-face ${inkOf(card)}`} viewBox="0 0 100 140" aria-hidden="true">
      {isJoker(card) ? <JokerFace joker={card} /> : <Face card={card} />}
    </svg>
  )
})

/** A card small enough for a line of text. */
export function CardChip({ card }: { card: CardOrJoker }) {
  return (
    <span className={`card-chip ${inkOf(card)}`} role="img" aria-label={cardName(card)}>
      {isJoker(card) ? cardSign(card) : indexOf(card)}
      {!isJoker(card) && <SuitSign suit={suitOf(card)} />}
    </span>
  )
}

export const CardBack = ({ index }: { index: number }) => <i className="card-back" style={{ '--index': index }} />
