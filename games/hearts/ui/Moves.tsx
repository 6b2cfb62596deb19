import { CardChip } from '@seatkeeper/cards/react'
import type { HeartsMove } from '../rules/schemas.ts'
import { t } from './text.ts'

export function Moves({ moves }: { moves: HeartsMove[] }) {
  const followsPass = (index: number) => 'pass' in (moves[index - 1] ?? {})
  return moves.map((move, index) => (
    <span key={index} className="move">
      {'pass' in move && t('recapPassed')}
      {followsPass(index) && 'play' in move && t('recapPlayed')}
      {'claim' in move && t('claim.name')}
      {('pass' in move ? move.pass : 'play' in move ? [move.play] : []).map((card) => (
        <CardChip key={card} card={card} />
      ))}
    </span>
  ))
}
