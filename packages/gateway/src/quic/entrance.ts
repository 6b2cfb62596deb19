import type { IncomingMessage } from 'node:http'
import { type CloseCode, refuse } from '@seatkeeper/protocol'
import type { FastifyInstance, FastifyRequest, FastifySchema } from 'fastify'
import type { Socket } from 'socket.io'
import * as z from 'zod'
import type { MovableSocket } from '../movable-socket.ts'
import type { GatewayOptions, QuicOptions } from '../options.ts'
import { isOwnOrigin } from '../origin.ts'
import type { SocketServer } from '../socket-server.ts'
import { Tickets } from './tickets.ts'

/** Under the sockets' path, which a proxy before several nodes already routes by `node`. */
const ticketPath = /^\/socket\.io\/ticket(?=\?|$)/
const ticketRoute = '/api/quic-ticket'

const ticketRequest = z.object({ socket: z.string() })

/** Offers QUIC to each socket that is admitted, and lets in the sessions that bring such a socket's ticket. */
export class QuicEntrance {
  private readonly tickets = new Tickets<MovableSocket>()
  private readonly offered = new Map<string, MovableSocket>()

  constructor(
    app: FastifyInstance,
    private readonly sockets: SocketServer,
    private readonly quic: QuicOptions,
    private readonly options: Pick<GatewayOptions, 'identify' | 'publicUrl'>,
  ) {
    quic.listener.onSession = (session) => {
      if (this.tickets.isAwaited(session.origin ?? undefined)) sockets.acceptSession(session)
      else session.close()
    }
    // Socket.IO would answer it before Fastify saw it.
    app.server.prependListener('request', (request: IncomingMessage) => {
      request.url = request.url?.replace(ticketPath, ticketRoute)
    })
    app.post(ticketRoute, { schema: { hide: true } as FastifySchema }, async (request, reply) => {
      const answer = await this.issue(request)
      return reply.code('ticket' in answer ? 200 : 403).send(answer)
    })
  }

  offer(movable: MovableSocket): void {
    const { listener, node } = this.quic
    const { id } = movable.first
    this.offered.set(id, movable)
    movable.once('close', () => {
      this.offered.delete(id)
      this.tickets.revoke(movable)
    })
    movable.first.emit('quic:offer', { node, listener: listener.current?.id ?? '' })
  }

  /** Gives the socket that this one may take over from. Its login is judged again, as on any new socket. */
  async admit(socket: Socket): Promise<MovableSocket | CloseCode> {
    const origin = this.sockets.sessionOf(socket)?.origin ?? undefined
    const ticket: unknown = socket.handshake.auth.ticket
    const movable = typeof ticket === 'string' && this.tickets.redeem(ticket, origin)
    if (!movable) return 'unauthenticated'
    const who = await this.options.identify(movable.first.handshake.headers)
    if (typeof who === 'string') return who
    return who.login === movable.identity.login ? movable : 'unauthenticated'
  }

  private async issue({ headers, body, hostname }: FastifyRequest) {
    if (!isOwnOrigin(headers, this.options.publicUrl)) return refuse('forbidden', 'foreign_origin')
    const who = await this.options.identify(headers)
    const movable = this.offered.get(ticketRequest.safeParse(body).data?.socket ?? '')
    if (typeof who === 'string' || who.login !== movable?.identity.login) return refuse('forbidden')
    const { listener, node, url } = this.quic
    if (!listener.current) return refuse('unavailable')

    const { pin, server } = listener.current
    const named = url === undefined ? undefined : new URL(url)
    const host = named?.hostname ?? (headers.origin ? new URL(headers.origin).hostname : hostname)
    // Chromium tries only the first address of a name, and for this one that is ::1.
    const isIPv4Only = host === 'localhost' && pin !== undefined && !listener.ip.includes(':')
    return {
      ticket: this.tickets.issue(movable, headers.origin),
      node,
      host: isIPv4Only ? '127.0.0.1' : host,
      port: named ? Number(named.port || 443) : server.port,
      certificateHash: pin,
    }
  }
}
