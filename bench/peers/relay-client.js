import { randomUUID } from 'node:crypto'
import { hearts } from '@seatkeeper/hearts/rules'
import { io } from 'socket.io-client'
import { afterMove, newMatch } from './rules.js'

/** A relay deals nothing, so every client deals the same cards from one seed. */
function seeded(seed) {
  return (bound) => (seed = (seed * 48_271) % 2_147_483_647) % bound
}

export async function openTable(urls) {
  const table = randomUUID()
  const seed = 1 + Math.floor(Math.random() * 1e9)
  return urls.map((url, seat) => {
    const random = seeded(seed)
    const socket = io(url, { transports: ['websocket'], forceNew: true, auth: { table } })
    let state = newMatch(random)
    let seq = 0
    let last
    socket.on('move', (_seq, mover, cards) => {
      seq++
      state = afterMove(state, mover, Array.isArray(cards) ? { pass: cards } : { play: cards }, random) ?? state
    })
    return {
      view: () => hearts.viewFor(state, seat),
      isPlayable: () => socket.connected,
      stepsSeen: () => seq,
      send: (move) => socket.emit('move', ...(last = [seq, seat, move.play ?? move.pass])),
      sendAgain: () => socket.emit('move', ...last),
      onChange: (listener) => socket.on('move', listener),
    }
  })
}
