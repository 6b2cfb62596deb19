import type { Connection, Identity } from '@seatkeeper/host'
import type { ClientMessage, CloseCode, MessageOf } from '@seatkeeper/protocol'
import { handshake, protocolVersion } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import type { FastifyInstance } from 'fastify'
import type { Socket } from 'socket.io'
import { readPacket } from './inbound.ts'
import { linkTo } from './link.ts'
import type { GatewayOptions } from './options.ts'
import { SocketServer } from './socket-server.ts'

async function admit(
  { auth, headers }: Socket['handshake'],
  options: Pick<GatewayOptions, 'identify'>,
): Promise<Identity | CloseCode> {
  // The version is judged first, since another version's handshake may have another shape.
  if (auth.protocol !== protocolVersion) return 'outdated_client'
  const greeting = handshake.safeParse(auth).data
  if (!greeting) return 'malformed'
  const who = await options.identify(headers)
  return typeof who === 'string' ? who : { ...who, page: greeting.page, connection: greeting.connection }
}

/** A Fastify plugin. It joins each admitted socket to the host, and passes its messages on. */
export async function gateway<G extends GameTypes>(app: FastifyInstance, options: GatewayOptions<G>): Promise<void> {
  const sockets = new SocketServer(app.server, options)
  app.addHook('preClose', () => sockets.close())

  sockets.io.use((socket, next) => {
    void admit(socket.handshake, options)
      .catch((): CloseCode => 'unavailable')
      .then((admitted) => {
        socket.data = admitted
        next(typeof admitted === 'string' ? new Error(admitted) : undefined)
      })
  })

  sockets.io.on('connection', (socket) => {
    const connection = options.host.connect(linkTo(socket, options.limits.sendBufferBytes), socket.data as Identity)
    if (!socket.connected) return
    socket.on('disconnect', () => {
      options.onClose?.(connection)
      connection.closed('socket_error')
    })
    sockets.onFlood(socket, () => connection.close('rate_limited'))
    socket.onAny((...packet: unknown[]) => receive(packet, connection, socket))
    options.onOpen?.(connection)
  })

  function receive(packet: unknown[], connection: Connection<G>, socket: Socket): void {
    try {
      const read = readPacket(packet)
      if ('refusal' in read) return connection.send(read.refusal)
      connection.receive(read.message)
      if (read.message.type === 'request' && !connection.dropReason) answer(read.message, connection, socket)
    } catch (error) {
      // Socket.IO lets a handler's exception end the process.
      app.log.error({ err: error, account: connection.identity.account }, 'message failed')
      connection.close('unavailable')
    }
  }

  function answer({ id, request }: MessageOf<ClientMessage, 'request'>, connection: Connection<G>, socket: Socket) {
    const gone = new AbortController()
    const abort = () => gone.abort()
    socket.once('disconnect', abort)
    const origin = { id, connection, address: sockets.addressOf(socket.request), callerGone: gone.signal }
    void options.answer(request, origin).then((reply) => {
      socket.off('disconnect', abort)
      connection.send({ type: 'reply', id, reply })
    })
  }
}
