import type { IncomingHttpHeaders } from 'node:http'
import type { Connection, Host, Identity } from '@seatkeeper/host'
import type { CloseCode, Reply, Request } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'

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
  callerGone: AbortSignal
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
  /** As Fastify's option of that name, which does not apply to a socket. */
  trustProxy?: boolean | string | string[]
  /** A page's origin must be this, or else match the `Host` header. */
  publicUrl?: string
}
