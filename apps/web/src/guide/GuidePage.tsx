import { ClientContext, useClient } from '@seatkeeper/react'
import type { GuideUi } from '@seatkeeper/react/games'
import type { NamedGame } from '@seatkeeper/table'
import { useEffect } from 'react'
import { useParams } from 'wouter'
import { gameWithId } from '../games/catalogue.ts'
import { noteAsKnown } from '../games/known-games.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { useLoaded } from '../games/use-loaded.ts'
import { BackToLobby } from '../page/BackToLobby.tsx'
import { Message } from '../page/Message.tsx'
import { GuideEnding } from './GuideEnding.tsx'
import { GuideScene } from './GuideScene.tsx'
import { t } from './text.ts'
import { useGuidedHand } from './use-guided-hand.ts'

function Guide({ game, load }: { game: NamedGame; load: () => Promise<GuideUi> }) {
  const guide = useLoaded(load)
  const table = useGuidedHand(game, guide)
  useEffect(() => noteAsKnown(game), [game])
  const ending = (
    <ClientContext value={useClient()}>
      <GuideEnding game={game} guide={guide} view={table.view} />
    </ClientContext>
  )
  return (
    <ClientContext value={table.client}>
      <GuideScene game={game} guide={guide} table={table} ending={ending} />
    </ClientContext>
  )
}

const NoGuide = () => (
  <Message icon="help" title={t('none')}>
    <BackToLobby primary />
  </Message>
)

function GuideIfAny({ game }: { game: NamedGame }) {
  const { loadGuide } = useGameUi(game)
  return loadGuide ? <Guide game={game} load={loadGuide} /> : <NoGuide />
}

export function GuidePage() {
  const game = gameWithId(useParams().game ?? '')
  return game ? <GuideIfAny key={game.id} game={game} /> : <NoGuide />
}
