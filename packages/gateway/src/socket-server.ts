import { once } from 'node:events'
import type { Server as HttpServer, IncomingMessage } from 'node:http'
import type { Duplex } from 'node:stream'
import { setTimeout as delay } from 'node:timers/promises'
import proxyAddress from '@fastify/proxy-addr'
import { Server, type Socket } from 'socket.io'
import type { GatewayOptions } from './options.ts'
import { isOwnOrigin } from './origin.ts'
import { engineSession } from './quic/engine-session.ts'
import type { QuicSession } from './quic/native-server.ts'
import { closeOnRepeatedPoll } from './repeated-polls.ts'

const farewell = 500
const rateWindow = 10_000

type Transport = Socket['conn']

/** Socket.IO on Fastify's server. None of Fastify's guards applies to it, so it gets its own. */
export class SocketServer {
  readonly io: Server
  private readonly byAddress = new Map<string, number>()
  private readonly addresses = new WeakMap<Transport | QuicSession, string>()
  /** By what Engine.IO was given for each. */
  private readonly sessions = new Map<unknown, QuicSession>()
  private readonly mostByAddress: number
  private readonly upgraded = new Set<Duplex>()
  private readonly floodHandlers = new WeakMap<Transport, () => void>()
  private readonly isTrusted: (address: string, hop: number) => boolean

  constructor(server: HttpServer, options: Pick<GatewayOptions, 'limits' | 'path' | 'trustProxy' | 'publicUrl'>) {
    const { limits, path, trustProxy = false, publicUrl } = options
    this.mostByAddress = limits.connectionsPerAddress
    this.isTrusted = typeof trustProxy === 'boolean' ? () => trustProxy : proxyAddress.compile(trustProxy)
    this.io = new Server(server, {
      path,
      serveClient: false,
      maxHttpBufferSize: limits.messageBytes,
      connectTimeout: 20_000,
      // Its pings only keep proxies from closing a quiet line. Death is for the heartbeat to declare.
      pingTimeout: 60 * 60_000,
      allowRequest: (request, answer) => {
        if (!isOwnOrigin(request.headers, publicUrl)) return answer('foreign_origin', false)
        const hasRoom = this.hasRoomFor(this.addressOf(request))
        answer(hasRoom ? null : 'rate_limited', hasRoom)
      },
    })
    this.io.engine.on('connection', (conn: Transport) => {
      this.limitRate(conn, limits.messagesPerSecond)
      // A session has no request, and is counted from its start.
      if (conn.transport.name === 'webtransport') return
      this.countUnder(conn, this.addressOf(conn.request))
      conn.once('close', () => this.countUnder(conn, undefined))
    })
    this.allowOneSocketEach()
    closeOnRepeatedPoll(server, this.io)
    server.on('upgrade', (_request, stream) => {
      this.upgraded.add(stream)
      stream.once('close', () => this.upgraded.delete(stream))
    })
  }

  addressOf(request: IncomingMessage): string {
    return proxyAddress(request, this.isTrusted)
  }

  acceptSession(session: QuicSession): void {
    if (!this.hasRoomFor(session.remoteAddress)) return session.close()
    const given = engineSession(session)
    this.sessions.set(given, session)
    this.countUnder(session, session.remoteAddress)
    void session.closed.then(() => {
      this.sessions.delete(given)
      this.countUnder(session, undefined)
    })
    this.io.engine.onWebTransportSession(given).catch(() => session.close())
  }

  sessionOf({ conn }: Socket): QuicSession | undefined {
    return this.sessions.get(Reflect.get(conn.transport, 'session'))
  }

  /** Behind a UDP relay every session has the relay's address, so one that is admitted counts under its page's. */
  inheritAddress(socket: Socket, from: Socket): void {
    const session = this.sessionOf(socket)
    if (session) this.countUnder(session, this.addresses.get(from.conn))
  }

  /** Without a handler, a connection that floods is closed without a word. */
  onFlood({ conn }: Socket, handler: () => void): void {
    this.floodHandlers.set(conn, handler)
  }

  /** Gives each `bye` a moment to arrive. A client that has gone silent must not hold up a shutdown. */
  async close(): Promise<void> {
    const closed = Promise.allSettled([
      ...[...this.upgraded].map((stream) => once(stream, 'close')),
      ...[...this.sessions.values()].map(({ closed }) => closed),
    ])
    await Promise.race([closed, delay(farewell, undefined, { ref: false })])
    this.io.engine.close()
    for (const stream of this.upgraded) stream.destroy()
  }

  /** Counted below Socket.IO, which swallows some packets without a word to its listeners. */
  private limitRate(conn: Transport, perSecond: number): void {
    let windowStart = -Infinity
    let received = 0
    const count = () => {
      const now = performance.now()
      if (now - windowStart >= rateWindow) [windowStart, received] = [now, 0]
      if (++received <= (perSecond * rateWindow) / 1000) return
      this.floodHandlers.get(conn)?.()
      conn.close()
    }
    // The first is the handshake.
    conn.once('packet', () => conn.on('packet', count))
  }

  /** Socket.IO lets one connection open socket after socket, each with a login to look up and listeners to keep. */
  private allowOneSocketEach(): void {
    const used = new WeakSet<Transport>()
    this.io.use((socket, next) => {
      const { conn } = socket
      if (used.has(conn)) return conn.close(true)
      used.add(conn)
      socket.once('disconnect', () => setImmediate(() => conn.close()))
      next()
    })
  }

  private hasRoomFor(address: string): boolean {
    return (this.byAddress.get(address) ?? 0) < this.mostByAddress
  }

  private countUnder(connection: Transport | QuicSession, address: string | undefined): void {
    const before = this.addresses.get(connection)
    if (before !== undefined) this.count(before, -1)
    if (address === undefined) return void this.addresses.delete(connection)
    this.addresses.set(connection, address)
    this.count(address, 1)
  }

  private count(address: string, change: number): void {
    const count = (this.byAddress.get(address) ?? 0) + change
    if (count > 0) this.byAddress.set(address, count)
    else this.byAddress.delete(address)
  }
}
