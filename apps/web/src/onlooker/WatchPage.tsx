import { id as tableId, type WhyTurnedAway } from '@seatkeeper/protocol'
import { useClient, useSnapshot, type View } from '@seatkeeper/react'
import { titleOf } from '@seatkeeper/react/games'
import { Button, IconButton, Part } from '@seatkeeper/react/ui'
import { useLocation, useParams } from 'wouter'
import { Chat } from '../chat/Chat.tsx'
import { ChatButton } from '../chat/ChatButton.tsx'
import { rulesAt } from '../games/catalogue.ts'
import { t as shared } from '../i18n/shared-text.ts'
import { BackToLobby } from '../page/BackToLobby.tsx'
import { Message } from '../page/Message.tsx'
import { Page } from '../page/Page.tsx'
import { ScoresButton } from '../scene/ScoresButton.tsx'
import { Result } from '../table/Result.tsx'
import { useWakeLock } from '../table/use-wake-lock.ts'
import { useTitle } from '../ui/use-title.ts'
import { t } from './text.ts'
import { WatchedTable } from './WatchedTable.tsx'
import { Watching } from './Watching.tsx'

function TurnedAway({ why }: { why: WhyTurnedAway }) {
  const { playHere: askAgain } = useClient()
  return (
    <Message icon="eye" title={t('cannotWatch')}>
      <p>{t(`why.${why}`)}</p>
      <div className="row">
        {why !== 'no_such_table' && why !== 'seated' && <Button onClick={askAgain}>{shared('tryAgain')}</Button>}
        <BackToLobby />
      </div>
    </Message>
  )
}

function Match({ view }: { view: View }) {
  const [, navigate] = useLocation()
  const { phase } = view.board
  const result = phase.kind === 'ended' && <Result view={view} ending={phase.ending} />
  useWakeLock()
  useTitle(`${t('watching')} · ${titleOf(rulesAt(view))}`)
  if (view.game === null) {
    return (
      result || (
        <Message icon="eye" title={t('notStarted')}>
          <p>{t('startsHere')}</p>
          <BackToLobby />
        </Message>
      )
    )
  }
  const tools = (
    <>
      <ChatButton view={view} />
      <ScoresButton view={view} />
      <IconButton icon="close" label={t('stop')} onClick={() => navigate('/')} />
    </>
  )
  return (
    <>
      <WatchedTable view={view} tools={tools} result={result} />
      <Part retryOn={view}>{!result && <Chat view={view} />}</Part>
    </>
  )
}

function Place() {
  const { place } = useSnapshot()
  if ('view' in place) return <Match view={place.view} />
  if (place.kind === 'turned_away') return <TurnedAway why={place.why} />
  return (
    <Page>
      <p className="soft">{shared('loading')}</p>
    </Page>
  )
}

export function WatchPage() {
  const table = tableId.safeParse(useParams().id).data
  if (table === undefined) return <TurnedAway why="no_such_table" />
  return (
    <Watching key={table} table={table}>
      <Place />
    </Watching>
  )
}
