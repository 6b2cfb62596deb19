import { randomInt } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { Host } from '@seatkeeper/host'
import {
  clientMessage,
  fromPacket,
  handshake,
  type Policy,
  type ServerMessage,
  toPacket,
  wallClock,
} from '@seatkeeper/protocol'
import { rulesFor } from '@seatkeeper/table'
import { MemoryStore } from '@seatkeeper/testkit'
import { Server } from 'socket.io'
import { goodMove, type Sticks, sticks } from './game.js'

/** One table, for these two accounts. A real server has logins, a lobby, and a store that outlives it. */
export async function serve(accounts: [string, string], policy: Policy) {
  const table = 'only'
  const host: Host<Sticks> = new Host({
    node: 'only',
    game: sticks,
    bot: goodMove,
    store: new MemoryStore(wallClock),
    directory: { tableOf: async () => table, ownerOf: async () => (host.stateOf(table) ? 'only' : undefined) },
    clock: wallClock,
    random: (bound) => randomInt(bound),
    policy,
    commitEvery: 10,
    ringSize: 500,
    observe: (event) => event.type === 'error' && console.error(event.error),
  })
  const rules = rulesFor(policy, 'casual')
  const setup = { id: table, mode: 'casual', code: null, rules, options: { size: 21 }, botLevel: 'simple' } as const
  await host.open({ setup, players: accounts.map((account) => ({ account, name: account })), startNow: true }, 1)

  const http = createServer()
  const io = new Server(http)
  io.on('connection', (socket) => {
    // The cookie is taken for the account's name.
    const account = socket.handshake.headers.cookie ?? ''
    const greeting = handshake.safeParse(socket.handshake.auth)
    if (!greeting.success) return void socket.disconnect(true)

    const send = (message: ServerMessage) => void socket.emit(...toPacket(message))
    const connection = host.connect(
      {
        send,
        close(code) {
          send({ type: 'bye', code })
          socket.disconnect(true)
        },
      },
      { account, login: account, ...greeting.data },
    )
    socket.on('disconnect', () => connection.closed('socket_error'))
    socket.onAny((...packet: unknown[]) => {
      const message = clientMessage.safeParse(fromPacket(packet))
      if (message.success) connection.receive(message.data)
    })
  })
  await once(http.listen(0, '127.0.0.1'), 'listening')
  return { port: (http.address() as AddressInfo).port, close: () => host.stop().then(() => io.close()) }
}
