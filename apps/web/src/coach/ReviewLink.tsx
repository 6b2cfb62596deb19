import { Part } from '@seatkeeper/react/ui'
import type { NamedGame } from '@seatkeeper/table'
import { Suspense } from 'react'
import { Link } from 'wouter'
import { useGameUi } from '../games/use-game-ui.ts'
import { t } from '../i18n/shared-text.ts'

interface Props {
  game: NamedGame
  table: string
  className?: string
}

function LinkIfCoached({ game, table, className }: Props) {
  return (
    useGameUi(game).loadCoach && (
      <Link href={`/reviews/${table}`} className={className}>
        {t('review')}
      </Link>
    )
  )
}

/** Nothing, for a game that has no coach. */
export function ReviewLink(props: Props) {
  return (
    <Part>
      <Suspense>
        <LinkIfCoached {...props} />
      </Suspense>
    </Part>
  )
}
