import { titleOf } from '@seatkeeper/react/games'
import type { NamedGame } from '@seatkeeper/table'
import { Link } from 'wouter'
import { t } from '../i18n/shared-text.ts'
import { useIsKnown } from './known-games.ts'
import { useGameUi } from './use-game-ui.ts'

export function GuideLink({ game, className }: { game: NamedGame; className?: string }) {
  return (
    useGameUi(game).loadGuide && (
      <Link href={`/learn/${game.id}`} className={className}>
        {t('takeGuidedHand')}
      </Link>
    )
  )
}

/** The lobby's quiet word to a newcomer. */
export function GuideOffer({ game }: { game: NamedGame }) {
  const isKnown = useIsKnown(game)
  if (!useGameUi(game).loadGuide || isKnown) return null
  return (
    <p>
      {t('newTo', { game: titleOf(game) })} <GuideLink game={game} />
    </p>
  )
}
