import { useSnapshot, type View } from '@seatkeeper/react'
import { Part } from '@seatkeeper/react/ui'
import { Chat } from '../chat/Chat.tsx'
import { Elsewhere } from '../connection/Elsewhere.tsx'
import { Out } from '../connection/Out.tsx'
import { Lobby } from '../lobby/Lobby.tsx'
import { Page } from '../page/Page.tsx'
import { WaitingRoom } from '../room/WaitingRoom.tsx'
import { Match } from '../table/Match.tsx'
import { Result } from '../table/Result.tsx'

function Screen({ view }: { view: View }) {
  const { phase } = view.board
  if (view.game !== null) return <Match view={view} />
  return phase.kind === 'ended' ? <Result view={view} ending={phase.ending} /> : <WaitingRoom view={view} />
}

const AtTable = ({ view }: { view: View }) => (
  <>
    <Screen view={view} />
    <Part retryOn={view}>
      <Chat view={view} />
    </Part>
  </>
)

const leftNoRecord = ({ game, board: { phase } }: View) =>
  game !== null && phase.kind === 'ended' && phase.ending.kind === 'closed'

/** Shows the player wherever the server says that they are, so a reload needs no address of its own. */
export function Home() {
  const { place } = useSnapshot()
  switch (place.kind) {
    // Only a client that was made to watch is ever an onlooker.
    case 'onlooker':
    case 'turned_away':
    case 'unknown':
      return <Page>{null}</Page>
    case 'lobby':
      return <Lobby />
    case 'seat':
      return <AtTable key={place.table} view={place.predicted} />
    case 'result':
      return leftNoRecord(place.view) ? <Lobby /> : <AtTable key={place.table} view={place.view} />
    case 'elsewhere':
      return <Elsewhere heldBy={place.heldBy} />
    case 'out':
      // Someone who stood up from a waiting room needs no telling.
      return place.exit.how === 'unseated' && !place.exit.timedOut ? <Lobby /> : <Out {...place} />
  }
}
