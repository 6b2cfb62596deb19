import { randomUUID } from 'node:crypto'
import {
  type Action,
  type Claim,
  type ClientMessage,
  fromPacket,
  type MessageOf,
  protocolVersion,
  type Request,
  type ServerMessage,
  serverMessage,
  toPacket,
} from '@seatkeeper/protocol'
import { io, type Socket } from 'socket.io-client'
import { onTestFinished, vi } from 'vitest'
import type { TestApp } from './fixture.ts'
import type { Visitor } from './visitor.ts'

export const eventually = <Value>(check: () => Value | Promise<Value>) =>
  vi.waitUntil(check, { timeout: 20_000, interval: 10 })

/** A bare socket that speaks the protocol by hand, with none of the client's heartbeats or retries. */
export class RawSocket {
  readonly received: ServerMessage[] = []
  readonly socket: Socket
  readonly page = randomUUID()
  /** Why the server turned it away. */
  rejection: string | undefined
  private numbers = 0

  constructor(url: string, headers: Record<string, string>, auth: object = {}) {
    this.socket = io(url, {
      transports: ['websocket'],
      forceNew: true,
      reconnection: false,
      extraHeaders: headers,
      auth: { protocol: protocolVersion, page: this.page, connection: 0, ...auth },
    })
    this.socket.onAny((...packet) => this.received.push(serverMessage.parse(fromPacket(packet))))
    this.socket.on('connect_error', ({ message }) => {
      this.rejection = message
    })
    onTestFinished(() => void this.socket.close())
  }

  static async open(url: string, visitor: Visitor, auth?: object): Promise<RawSocket> {
    const line = new RawSocket(url, { cookie: visitor.cookie }, auth)
    await eventually(() => line.socket.connected || line.rejection)
    if (line.rejection) throw new Error(`Turned away: ${line.rejection}`)
    return line
  }

  send(message: ClientMessage): void {
    this.socket.emit(...toPacket(message))
  }

  /** Takes the first such message out of those received, waiting for it if need be. */
  next<Type extends ServerMessage['type']>(
    type: Type,
    matches: (message: MessageOf<ServerMessage, Type>) => boolean = () => true,
  ): Promise<MessageOf<ServerMessage, Type>> {
    type Wanted = MessageOf<ServerMessage, Type>
    return eventually(() => {
      const index = this.received.findIndex((message) => message.type === type && matches(message as Wanted))
      return index < 0 ? undefined : (this.received.splice(index, 1)[0] as Wanted)
    }) as Promise<Wanted>
  }

  async notice(type: string) {
    return (await this.next('notice', ({ notice }) => notice.type === type)).notice
  }

  async request(request: Request, id: string = randomUUID()) {
    this.send({ type: 'request', id, request })
    return (await this.next('reply', (reply) => reply.id === id)).reply
  }

  /** A request that must give a seat, which is then taken. */
  async sitBy(request: Request): Promise<string> {
    const reply = await this.request(request)
    if (!('table' in reply) || !reply.table) throw new Error(`No seat: ${JSON.stringify(reply)}`)
    await this.restore()
    return reply.table
  }

  async restore(claim: Claim = 'load', table?: string) {
    const ask = ++this.numbers
    this.send({ type: 'restore', ask, claim, table, hidden: false })
    return (await this.next('restored', (answer) => answer.ask === ask)).place
  }

  command(table: string, decision: number, action: Action): void {
    this.send({ type: 'command', command: { table, client: this.page, number: ++this.numbers, decision, action } })
  }
}

/** A new player with a socket open. */
export async function arrive(app: Pick<TestApp, 'url' | 'visitor'>, as: 'guest' | 'registered' = 'guest') {
  const visitor = app.visitor()
  const { id: account } = await (as === 'guest' ? visitor.enterAsGuest() : visitor.register())
  return Object.assign(await RawSocket.open(app.url, visitor), { account, visitor })
}
