import { Dialog } from '@seatkeeper/react/ui'
import type { NamedGame } from '@seatkeeper/table'
import { Suspense } from 'react'
import { t } from '../i18n/shared-text.ts'
import { GuideLink } from './GuideLink.tsx'
import { useGameUi } from './use-game-ui.ts'

interface Props {
  game: NamedGame
  /** The rules of the table in hand. Without them, the usual ones. */
  options?: unknown
  onClose: () => void
}

function Rules({ game, options }: Omit<Props, 'onClose'>) {
  const ui = useGameUi(game)
  return <ui.Rules options={options ?? game.schemas.options.parse({})} />
}

export function HowToPlay({ onClose, ...rules }: Props) {
  return (
    <Dialog title={t('howToPlay')} onClose={onClose}>
      <Suspense fallback={<p className="soft">{t('loading')}</p>}>
        <GuideLink game={rules.game} className="button" />
        <Rules {...rules} />
      </Suspense>
      <p className="soft">{t('seatIsHeld')}</p>
    </Dialog>
  )
}
