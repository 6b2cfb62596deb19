import type { NamedGame } from '@seatkeeper/table'
import { type ReactNode, use } from 'react'
import { ConnectionGuard, StallNotice } from '../connection/ConnectionGuard.tsx'
import { useSnapshot } from '../connection/hooks.ts'
import { titleOf } from '../games/game-ui.ts'
import { MatchContext } from '../match/match-context.ts'
import { useLobby } from '../session/use-lobby.ts'
import { useLocale } from '../text/language.ts'
import { Entrance } from './Entrance.tsx'
import { Match } from './Match.tsx'
import { Elsewhere, OtherGame, Out } from './NoSeat.tsx'
import { Refusals } from './Refusals.tsx'
import { WaitingRoom } from './WaitingRoom.tsx'
import './game-table.css'

interface Props {
  game: NamedGame
  /** The game's own, for the tables that this page creates. */
  options?: object
  /** The game's screen. It is drawn from the start of a match, and stays beneath its result. */
  children: ReactNode
}

/** All that surrounds a game's screen: the lobby, the waiting room, the seats, the overlay and the result. */
export function GameTable({ game, options, children }: Props) {
  const { place } = useSnapshot()
  const lobby = useLobby()
  const table = use(MatchContext)
  const language = useLocale()

  function page(): ReactNode {
    if (place.kind === 'unknown' || place.kind === 'turned_away') return null
    if (place.kind === 'elsewhere') return <Elsewhere heldBy={place.heldBy} />
    if (place.kind === 'lobby' || lobby.isInvited) return <Entrance game={game} options={options} lobby={lobby} />
    if (place.kind === 'out') return <Out exit={place.exit} lobby={lobby} />
    if (table?.game.id !== game.id) return <OtherGame board={place.view.board} isKnown={table !== undefined} />
    if (table.view.board.phase.kind === 'waiting') return <WaitingRoom view={table.view} link={lobby.inviteLink} />
    return (
      <Match key={place.table} view={table.view} link={lobby.inviteLink}>
        {children}
      </Match>
    )
  }
  return (
    <ConnectionGuard>
      <main className="game-table" lang={language}>
        <h1>{titleOf(game)}</h1>
        <StallNotice className="problem" />
        {page()}
        <Refusals key={place.kind} />
      </main>
    </ConnectionGuard>
  )
}
