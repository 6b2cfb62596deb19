import { titleOf } from '@seatkeeper/react/games'
import type { NamedGame } from '@seatkeeper/table'
import { Link } from 'wouter'
import { t } from '../i18n/shared-text.ts'
import { inLobby } from './catalogue.ts'
import { useIsKnown } from './known-games.ts'

export function GuideLink({ game, className }: { game: NamedGame; className?: string }) {
  return (
    inLobby(game)?.hasGuide && (
      <Link href={`/learn/${game.id}`} className={className}>
        {t('takeGuidedHand')}
      </Link>
    )
  )
}

/** The lobby's quiet word to a newcomer. */
export function GuideOffer({ game }: { game: NamedGame }) {
  const isKnown = useIsKnown(game)
  if (!inLobby(game)?.hasGuide || isKnown) return null
  return (
    <p>
      {t('newTo', { game: titleOf(game) })} <GuideLink game={game} />
    </p>
  )
}
