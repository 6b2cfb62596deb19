import type { IncomingHttpHeaders } from 'node:http'
import type { Connection, Host, Identity } from '@seatkeeper/host'
import type { CloseCode, Reply, Request } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import type { QuicListener } from './quic/listener.ts'

export interface SocketLimits {
  messageBytes: number
  /** For one socket, averaged over ten seconds. */
  messagesPerSecond: number
  /** What may wait to be sent to a client that is not reading. */
  sendBufferBytes: number
  connectionsPerAddress: number
}

export interface RequestOrigin<G extends GameTypes = GameTypes> {
  /** The same each time that a client repeats the request. */
  id: string
  connection: Connection<G>
  address: string
  /** Those of the socket's handshake. */
  headers: IncomingHttpHeaders
  callerGone: AbortSignal
}

export interface QuicOptions {
  /** The gateway closes it. */
  listener: QuicListener
  /** This node's name in a cluster. A page names it when it asks for a ticket. */
  node?: string
  /** Where players reach the listener. Without it, at the page's host and the listener's port. */
  url?: string
}

export interface GatewayOptions<G extends GameTypes = GameTypes> {
  host: Host<G>
  /** Says who is on a new socket, or why it is turned away. */
  identify(headers: IncomingHttpHeaders): Promise<Pick<Identity, 'account' | 'login'> | CloseCode>
  /** Answers the app's own requests, whose fields are still to be validated. It must not reject. */
  answer(request: Request, origin: RequestOrigin<G>): Promise<Reply>
  onOpen?(connection: Connection<G>): void
  onClose?(connection: Connection<G>): void
  limits: SocketLimits
  /** Where sockets connect. By default, `/socket.io`. */
  path?: string
  /** As Fastify's option of that name, which does not apply to a socket. */
  trustProxy?: boolean | string | string[]
  /** A page's origin must be this, or else match the `Host` header. */
  publicUrl?: string
  /** With it, a browser's socket moves to WebTransport where it can. */
  quic?: QuicOptions
}
