import { Button } from '@seatkeeper/react/ui'
import { useMemo } from 'react'
import { certainLine, type DouDizhuMove, type DouDizhuView } from '../rules/index.ts'
import { t } from './text.ts'

/** For the seat on lead. */
export function ClaimButton({ game, play }: { game: DouDizhuView; play: (move: DouDizhuMove) => void }) {
  const isCertain = useMemo(() => game.hand.length > 1 && certainLine(game) !== undefined, [game])
  if (!isCertain) return null
  return (
    <Button tone="primary" className="claim" onClick={() => play({ claim: true })}>
      {t('claim.offer')}
    </Button>
  )
}
