import { randomUUID } from 'node:crypto'
import { Client } from 'boardgame.io/dist/cjs/client.js'
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js'
import { game } from './boardgame-game.js'

export async function openTable(urls) {
  const matchID = randomUUID()
  const seats = []
  for (const [seat, server] of urls.entries()) {
    const multiplayer = SocketIO({ server, socketOpts: { forceNew: true } })
    const client = Client({ game, multiplayer, matchID, playerID: String(seat), numPlayers: 4, debug: false })
    client.start()
    // The first to ask makes the match, so the others wait for it.
    await new Promise((resolve) => client.subscribe((state) => state && resolve()))
    const { socket } = client.transport
    let last
    socket.onAnyOutgoing((...message) => (last = message))
    seats.push({
      view: () => client.store.getState().G,
      isPlayable: () => client.transport.isConnected,
      stepsSeen: () => client.store.getState()._stateID,
      send: (move) => client.moves.act(move),
      sendAgain: () => socket.emit(...last),
      onChange: (listener) => client.subscribe(listener),
    })
  }
  return seats
}
