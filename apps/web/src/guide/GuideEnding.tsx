import { useSnapshot } from '@seatkeeper/react'
import type { GuideUi, MatchView } from '@seatkeeper/react/games'
import { Button } from '@seatkeeper/react/ui'
import type { NamedGame } from '@seatkeeper/table'
import { t as lobby } from '../lobby/text.ts'
import { BackToLobby } from '../page/BackToLobby.tsx'
import { Message } from '../page/Message.tsx'
import { HandResult } from '../scene/HandResult.tsx'
import { useRequest } from '../session/use-request.ts'
import { t } from './text.ts'

export function GuideEnding({ game, guide, view }: { game: NamedGame; guide: GuideUi; view: MatchView }) {
  const { send } = useRequest()
  const { kind } = useSnapshot().place
  return (
    <Message icon="check" title={t('done')}>
      <p>{guide.explainScore(view.game)}</p>
      <HandResult view={view} />
      <div className="row">
        {kind !== 'seat' && kind !== 'elsewhere' && (
          <Button tone="primary" onClick={() => send({ type: 'create_table', game: game.id, withBots: true })}>
            {lobby('withBots')}
          </Button>
        )}
        <BackToLobby />
      </div>
    </Message>
  )
}
