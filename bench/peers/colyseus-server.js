import { Room, Server } from '@colyseus/core'
import { StateView, schema, t } from '@colyseus/schema'
import { WebSocketTransport } from '@colyseus/ws-transport'
import { afterMove, newMatch } from './rules.js'

const Seat = schema({ hand: t.string().view(), hasPassed: t.boolean(), total: t.int16() }, 'Seat')
const Table = schema(
  {
    moves: t.uint16(),
    phase: t.string(),
    handNumber: t.uint8(),
    turn: t.int8(),
    tricks: t.uint8(),
    heartsBroken: t.boolean(),
    trick: t.string(),
    seats: t.array(Seat),
  },
  'Table',
)

const isTuned = process.env.CONTENDER === 'colyseus-tuned'

class HeartsRoom extends Room {
  maxClients = 4
  state = new Table()
  match = newMatch()

  onCreate() {
    // With no rate at all, each room would tick its clock sixty times a second.
    if (isTuned) this.patchRate = 60_000
    this.state.moves = 0
    this.state.seats.push(new Seat(), new Seat(), new Seat(), new Seat())
    this.publish()
    this.onMessage('move', (client, move) => {
      const next = afterMove(this.match, client.userData.seat, move)
      if (!next) return
      this.match = next
      this.state.moves++
      this.publish()
      if (isTuned) this.broadcastPatch()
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
    this.state.trick = trick.map(({ card }) => card).join('')
    this.state.seats.forEach((shown, seat) => {
      Object.assign(shown, { hasPassed: hasPassed[seat], total: totals[seat] })
      shown.hand = this.match.holdings[seat].hand.join('')
    })
  }
}

const transport = new WebSocketTransport()
const server = new Server({ transport, greet: false })
server.define('hearts', HeartsRoom)
await server.listen(Number(process.env.PORT), '127.0.0.1')
console.log(`It is ready at http://127.0.0.1:${transport.server.address().port}`)
