import { CardChip } from '@seatkeeper/cards/react'
import type { DouDizhuMove } from '../rules/index.ts'
import { laidOut } from './layout.ts'
import { nameBid } from './names.ts'
import { t } from './text.ts'

function Move({ move }: { move: DouDizhuMove }) {
  if (move === 'pass') return <span className="badge">{t('eitherPass')}</span>
  if ('bid' in move) return <span className="badge">{nameBid(move.bid)}</span>
  if ('claim' in move) return <span className="badge">{t('claim.name')}</span>
  return laidOut(move.play).map((card) => <CardChip key={card} card={card} />)
}

export function Moves({ moves }: { moves: DouDizhuMove[] }) {
  return moves.map((move, index) => (
    <span key={index} className="recapped">
      <Move move={move} />
    </span>
  ))
}
