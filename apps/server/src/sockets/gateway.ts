import type { Identity } from '@seatkeeper/host'
import type { ClientMessage, CloseCode } from '@seatkeeper/protocol'
import type { Socket } from 'socket.io'
import type { Context } from '../context.ts'
import type { Core } from '../core.ts'
import { admission } from './admission.ts'
import { readPacket } from './inbound.ts'
import { linkTo } from './link.ts'
import type { PlayerConnection } from './notifier.ts'
import type { SocketServer } from './socket-server.ts'
import { tellEvery } from './topics.ts'

/** Joins each admitted socket to the host, and passes its messages on. */
export function serveSockets(context: Context, core: Core, sockets: SocketServer): void {
  const { limits } = context.settings
  const { owner, notifier, requests, topics } = core
  const admit = admission(context, core)

  requests.handle({
    async watch({ topic }, { connection }) {
      topics.watch(connection, topic)
      return {}
    },
  })
  core.repeat('telling watchers', tellEvery, async () => topics.tellSome())

  sockets.io.use((socket, next) => {
    void admit(socket.handshake)
      .catch((): CloseCode => 'unavailable')
      .then((admitted) => {
        socket.data = admitted
        next(typeof admitted === 'string' ? new Error(admitted) : undefined)
      })
  })

  sockets.io.on('connection', (socket) => {
    const connection = owner.host.connect(linkTo(socket, limits.sendBufferBytes), socket.data as Identity)
    if (!socket.connected) return
    notifier.add(connection)
    socket.on('disconnect', () => {
      notifier.remove(connection)
      topics.watch(connection, null)
      connection.closed('socket_error')
    })
    listen(socket, connection)

    // An account's dead sockets must never keep out its live one, so it is the quietest that goes.
    const own = notifier.connectionsOf(connection.identity.account)
    if (own.length > limits.connectionsPerAccount) {
      own.toSorted((a, b) => a.lastHeard - b.lastHeard)[0]?.close('rate_limited')
    }
  })

  function listen(socket: Socket, connection: PlayerConnection): void {
    sockets.onFlood(socket, () => connection.close('rate_limited'))
    socket.onAny((...packet: unknown[]) => {
      try {
        const read = readPacket(packet)
        if ('refusal' in read) connection.send(read.refusal)
        else pass(read.message, connection, socket)
      } catch (error) {
        // Socket.IO lets a handler's exception end the process.
        context.log.error({ err: error, account: connection.identity.account }, 'message failed')
        connection.close('unavailable')
      }
    })
  }

  function pass(message: ClientMessage, connection: PlayerConnection, socket: Socket): void {
    connection.receive(message)
    if (message.type !== 'request' || connection.dropReason) return
    const { id, request } = message
    const gone = new AbortController()
    const abort = () => gone.abort()
    socket.once('disconnect', abort)
    void requests
      .answer(request, { id, connection, address: sockets.addressOf(socket.request), callerGone: gone.signal })
      .then((reply) => {
        socket.off('disconnect', abort)
        connection.send({ type: 'reply', id, reply })
      })
  }
}
