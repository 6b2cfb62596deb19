import type { GameTypes } from '@seatkeeper/table'
import type { HeadlessPlayer } from './headless-player.ts'

/** No client asks this often. */
const ask = 1_000_000

/**
 * Asks the server for a connected player's whole view, behind the client's back so that nothing is repaired.
 * `own` is the client's at the moment when the answer arrives, so the two can be compared while play goes on.
 */
export function bothViews<G extends GameTypes>(player: HeadlessPlayer<G>): Promise<{ own: unknown; server: unknown }> {
  const { tap, snapshot } = player
  const { down } = tap
  return new Promise((resolve) => {
    tap.down = (message) => {
      const found = message.type === 'restored' && message.ask === ask ? message.place : undefined
      const answer = message.type === 'synced' ? message.catchUp : found
      if (!answer || !('view' in answer)) return down(message)
      tap.down = down
      resolve({ own: player.view, server: answer.view })
      return undefined
    }
    if (snapshot.place.kind === 'seat') tap.socket?.send({ type: 'sync' })
    else tap.socket?.send({ type: 'restore', ask, table: player.view.board.id, claim: 'retry', hidden: false })
  })
}
