import { decisionFor, viewFor } from '@seatkeeper/table'
import { eventually } from './raw-socket.ts'

export const stateAt = (app, table) => app.server.localTables.host.stateOf(table)

/** Resolves once the first seat's command is stored. */
export async function act(app, player, table, action) {
  player.command(table, decisionFor(stateAt(app, table).board, 0, action), action)
  await player.next('step', ({ confirms }) => confirms !== undefined)
}

/** Waits for the first seat's turn, and moves as the medium bot would. False if the match ended instead. */
export async function move(app, player, table) {
  await eventually(() => !stateAt(app, table) || stateAt(app, table).board.decisions[0])
  const state = stateAt(app, table)
  if (!state) return false
  const game = app.server.games.of(state.board)
  const chosen = app.server.games.botsOf(game).choose(viewFor(game, state, 0).game, 'intermediate', () => 0)
  await act(app, player, table, { type: 'move', move: chosen })
  return true
}

export async function playToEnd(app, player, table) {
  while (await move(app, player, table));
  await app.server.effects.drain()
}
