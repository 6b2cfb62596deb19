import { useSnapshot, type View } from '@seatkeeper/react'
import { Elsewhere } from '../connection/Elsewhere.tsx'
import { Out } from '../connection/Out.tsx'
import { chosenGame, rulesAt } from '../games/catalogue.ts'
import { preloadUi } from '../games/use-game-ui.ts'
import { Lobby } from '../lobby/Lobby.tsx'
import { Page } from '../page/Page.tsx'
import { fetchedOnce } from '../ui/on-demand.ts'

const tableCode = fetchedOnce(() => import('./AtTable.tsx'))

/** The first page does without a table's code. The touch that leads to a seat is early enough to fetch it. */
export function preloadTableAtTouch(): void {
  function preload(): void {
    tableCode.preload()
    preloadUi(chosenGame())
  }
  for (const touch of ['pointerdown', 'keydown']) addEventListener(touch, preload)
}

function Table({ view }: { view: View }) {
  preloadUi(rulesAt(view))
  const { AtTable } = tableCode.use()
  return <AtTable view={view} />
}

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
      return <Table key={place.table} view={place.predicted} />
    case 'result':
      return leftNoRecord(place.view) ? <Lobby /> : <Table key={place.table} view={place.view} />
    case 'elsewhere':
      return <Elsewhere heldBy={place.heldBy} />
    case 'out':
      // Someone who stood up from a waiting room needs no telling.
      return place.exit.how === 'unseated' && !place.exit.timedOut ? <Lobby /> : <Out {...place} />
  }
}
