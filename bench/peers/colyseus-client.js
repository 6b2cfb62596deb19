import { Client } from '@colyseus/sdk'
import { options } from './rules.js'

const cardsIn = (text) => text.match(/../g) ?? []

function viewOf({ phase, handNumber, turn, tricks, trick, heartsBroken, seats }, seat) {
  if (seats?.[seat]?.hand === undefined) return undefined
  return {
    seat,
    options,
    phase,
    handNumber,
    heartsBroken,
    turn: turn < 0 ? null : turn,
    tricks: Array.from({ length: tricks }),
    trick: cardsIn(trick).map((card) => ({ card })),
    hasPassed: seats.map(({ hasPassed }) => hasPassed),
    hand: cardsIn(seats[seat].hand),
  }
}

export async function openTable([first, ...others]) {
  const created = await new Client(first).create('hearts', { seat: 0 })
  const joined = others.map((url, index) => new Client(url).joinById(created.roomId, { seat: index + 1 }))
  return [created, ...(await Promise.all(joined))].map((room, seat) => {
    let isConnected = true
    let last
    room.onDrop(() => (isConnected = false))
    room.onLeave(() => (isConnected = false))
    room.onReconnect(() => (isConnected = true))
    room.onError(() => {})
    return {
      view: () => viewOf(room.state ?? {}, seat),
      isPlayable: () => isConnected,
      stepsSeen: () => room.state.moves,
      send: (move) => room.send('move', (last = move)),
      sendAgain: () => room.send('move', last),
      onChange: (listener) => room.onStateChange(listener),
    }
  })
}
