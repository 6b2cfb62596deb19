import type { Connection, Identity } from '@seatkeeper/host'
import { type ClientMessage, type CloseCode, handshake, type MessageOf, protocolVersion } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import type { FastifyInstance } from 'fastify'
import type { Socket } from 'socket.io'
import { readPacket } from './inbound.ts'
import { MovableSocket } from './movable-socket.ts'
import type { GatewayOptions } from './options.ts'
import { QuicEntrance } from './quic/entrance.ts'
import { SocketServer } from './socket-server.ts'

interface Caller<G extends GameTypes> {
  connection: Connection<G>
  socket: MovableSocket
  address: string
}

async function admit(
  { auth, headers }: Socket['handshake'],
  options: Pick<GatewayOptions, 'identify'>,
): Promise<Identity | CloseCode> {
  // The version is judged first, since another version's handshake may have another shape.
  if (auth.protocol !== protocolVersion) return 'outdated_client'
  const greeting = handshake.safeParse(auth).data
  if (!greeting) return 'malformed'
  const who = await options.identify(headers)
  const { page, connection, watch } = greeting
  const client = { userAgent: headers['user-agent'], transport: undefined }
  return typeof who === 'string' ? who : { ...who, page, connection, watch, client }
}

/** A Fastify plugin. It joins each admitted socket to the host, and passes its messages on. */
export async function gateway<G extends GameTypes>(app: FastifyInstance, options: GatewayOptions<G>): Promise<void> {
  const sockets = new SocketServer(app.server, options)
  const quic = options.quic && new QuicEntrance(app, sockets, options.quic, options)
  app.addHook('preClose', async () => {
    await sockets.close()
    await options.quic?.listener.close()
  })

  sockets.io.use((socket, next) => {
    const isOverQuic = quic && socket.conn.transport.name === 'webtransport'
    void (isOverQuic ? quic.admit(socket) : admit(socket.handshake, options))
      .catch((): CloseCode => 'unavailable')
      .then((admitted) => {
        socket.data = admitted
        next(typeof admitted === 'string' ? new Error(admitted) : undefined)
      })
  })

  sockets.io.on('connection', (socket) => {
    const admitted = socket.data as Identity | MovableSocket
    if (!(admitted instanceof MovableSocket)) return join(socket, admitted)
    sockets.inheritAddress(socket, admitted.first)
    sockets.onFlood(socket, () => admitted.emit('flood'))
    admitted.prepareMoveTo(socket)
  })

  function join(first: Socket, identity: Identity): void {
    const socket = new MovableSocket(first, identity, options.limits.sendBufferBytes)
    const connection = options.host.connect(socket, identity)
    if (!first.connected) return
    const caller = { connection, socket, address: sockets.addressOf(first.request) }
    socket.on('close', () => {
      options.onClose?.(connection)
      connection.closed('socket_error')
    })
    sockets.onFlood(first, () => socket.emit('flood'))
    socket.on('flood', () => connection.close('rate_limited'))
    socket.on('packet', (packet) => receive(packet, caller))
    quic?.offer(socket)
    options.onOpen?.(connection)
  }

  function receive(packet: unknown[], caller: Caller<G>): void {
    const { connection } = caller
    try {
      const read = readPacket(packet)
      if ('refusal' in read) return connection.send(read.refusal)
      connection.receive(read.message)
      if (read.message.type === 'request' && !connection.dropReason) answer(read.message, caller)
    } catch (error) {
      // Socket.IO lets a handler's exception end the process.
      app.log.error({ err: error, account: connection.identity.account }, 'message failed')
      connection.close('unavailable')
    }
  }

  function answer({ id, request }: MessageOf<ClientMessage, 'request'>, { connection, socket, address }: Caller<G>) {
    const gone = new AbortController()
    const abort = () => gone.abort()
    socket.once('close', abort)
    const origin = { id, connection, address, headers: socket.first.handshake.headers, callerGone: gone.signal }
    void options.answer(request, origin).then((reply) => {
      socket.off('close', abort)
      connection.send({ type: 'reply', id, reply })
    })
  }
}
