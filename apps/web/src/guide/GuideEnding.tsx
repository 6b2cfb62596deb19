import { useSnapshot } from '@seatkeeper/react'
import type { GuideUi, MatchView } from '@seatkeeper/react/games'
import { Button } from '@seatkeeper/react/ui'
import type { NamedGame } from '@seatkeeper/table'
import { Link } from 'wouter'
import { useGameUi } from '../games/use-game-ui.ts'
import { t as shared } from '../i18n/shared-text.ts'
import { t as lobby } from '../lobby/text.ts'
import { Message } from '../page/Message.tsx'
import { useRequest } from '../session/use-request.ts'
import { t } from './text.ts'

export function GuideEnding({ game, guide, view }: { game: NamedGame; guide: GuideUi; view: MatchView }) {
  const ui = useGameUi(game)
  const { send } = useRequest()
  const { kind } = useSnapshot().place
  return (
    <Message icon="check" title={t('done')}>
      <p>{guide.explainScore(view.game)}</p>
      {ui.HandSummary && (
        <div className="hand-summary">
          <ui.HandSummary view={view} />
        </div>
      )}
      <ui.ScoreSheet view={view} lastHandOnly />
      <div className="row">
        {kind !== 'seat' && kind !== 'elsewhere' && (
          <Button tone="primary" onClick={() => send({ type: 'create_table', game: game.id, withBots: true })}>
            {lobby('withBots')}
          </Button>
        )}
        <Link href="/" className="button">
          {shared('backToLobby')}
        </Link>
      </div>
    </Message>
  )
}
