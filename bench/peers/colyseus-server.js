import { Room, Server } from '@colyseus/core'
import { StateView, schema, t } from '@colyseus/schema'
import { WebSocketTransport } from '@colyseus/ws-transport'
import { afterMove, newMatch } from './rules.js'

const Seat = schema({ hand: t.array('string').view(), hasPassed: t.boolean(), total: t.int16() }, 'Seat')
const Table = schema(
  {
    moves: t.uint16(),
    phase: t.string(),
    handNumber: t.uint8(),
    turn: t.int8(),
    tricks: t.uint8(),
    heartsBroken: t.boolean(),
    trick: t.array('string'),
    seats: t.array(Seat),
  },
  'Table',
)

/** Changes only what differs, so that patches stay small. */
function mirror(list, cards) {
  for (let index = list.length - 1; index >= 0; index--) if (!cards.includes(list[index])) list.splice(index, 1)
  for (const card of cards) if (!list.includes(card)) list.push(card)
}

class HeartsRoom extends Room {
  maxClients = 4
  state = new Table()
  match = newMatch()

  onCreate() {
    this.state.moves = 0
    this.state.seats.push(new Seat(), new Seat(), new Seat(), new Seat())
    this.publish()
    this.onMessage('move', (client, move) => {
      const next = afterMove(this.match, client.userData.seat, move)
      if (!next) return
      this.match = next
      this.state.moves++
      this.publish()
    })
  }

  onJoin(client, { seat }) {
    client.userData = { seat }
    client.view = new StateView()
    client.view.add(this.state.seats[seat])
  }

  onDrop(client) {
    void this.allowReconnection(client, 120)
  }

  publish() {
    const { phase, handNumber, turn, tricks, trick, heartsBroken, hasPassed, totals } = this.match.public
    Object.assign(this.state, { phase, handNumber, turn: turn ?? -1, tricks: tricks.length, heartsBroken })
    mirror(
      this.state.trick,
      trick.map(({ card }) => card),
    )
    this.state.seats.forEach((shown, seat) => {
      Object.assign(shown, { hasPassed: hasPassed[seat], total: totals[seat] })
      mirror(shown.hand, this.match.holdings[seat].hand)
    })
  }
}

const transport = new WebSocketTransport()
const server = new Server({ transport, greet: false })
server.define('hearts', HeartsRoom)
await server.listen(Number(process.env.PORT), '127.0.0.1')
console.log(`It is ready at http://127.0.0.1:${transport.server.address().port}`)
