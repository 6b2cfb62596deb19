import { EventEmitter } from 'node:events'
import type { Identity, Link } from '@seatkeeper/host'
import { type CloseCode, type Instant, type ServerMessage, transportName } from '@seatkeeper/protocol'
import type { Socket } from 'socket.io'
import { encode } from './encode.ts'
import { linkTo, type SocketLink } from './link.ts'

/** What a page may send on its new socket while its last word on the old one is still on the way. */
const mostEarlyPackets = 64

/**
 * A page's socket, which another can take over from without the host's noticing. The page ends the old one with
 * `quic:move` and the server with `quic:moved`. Each reads the new one only after that, so nothing is lost or reordered.
 */
export class MovableSocket extends EventEmitter<{ packet: [unknown[]]; flood: []; close: [] }> implements Link {
  private current: { socket: Socket; link: SocketLink }
  private next: { socket: Socket; early: unknown[][] } | undefined
  /** Only for a page that asked for compact steps. */
  private lastStepAt: Instant | undefined

  constructor(
    readonly first: Socket,
    readonly identity: Identity,
    private readonly sendBufferBytes: number,
  ) {
    super()
    if (first.handshake.auth.compact) this.lastStepAt = 0
    this.current = { socket: first, link: linkTo(first, sendBufferBytes) }
    this.listenTo(first)
    this.noteTransport()
    first.conn.once('upgrade', () => this.noteTransport())
  }

  send(message: ServerMessage): void {
    this.current.link.write(encode(message, this.lastStepAt))
    if (message.type === 'step' && this.lastStepAt !== undefined) this.lastStepAt = message.at
  }

  close(code: CloseCode): void {
    this.current.link.close(code)
  }

  /** The move itself waits for the page's word, since only the page knows that packets pass both ways. */
  prepareMoveTo(socket: Socket): void {
    if (!this.first.connected) return void socket.disconnect(true)
    this.next?.socket.disconnect(true)
    this.next = { socket, early: [] }
    this.listenTo(socket)
  }

  private noteTransport(): void {
    const { client } = this.identity
    if (client) client.transport = transportName.safeParse(this.current.socket.conn.transport.name).data
  }

  private listenTo(socket: Socket): void {
    socket.onAny((...packet: unknown[]) => this.receive(socket, packet))
    socket.on('disconnect', () => {
      if (socket === this.next?.socket) this.next = undefined
      if (socket !== this.current.socket) return
      this.next?.socket.disconnect(true)
      this.emit('close')
    })
  }

  private receive(socket: Socket, packet: unknown[]): void {
    const { current, next } = this
    if (socket === next?.socket) {
      if (next.early.push(packet) > mostEarlyPackets) socket.disconnect(true)
    } else if (socket === current.socket) {
      if (next && packet[0] === 'quic:move') this.move(next.socket, next.early)
      else this.emit('packet', packet)
    }
  }

  private move(socket: Socket, early: unknown[][]): void {
    const old = this.current.socket
    this.current = { socket, link: linkTo(socket, this.sendBufferBytes) }
    this.next = undefined
    this.noteTransport()
    old.emit('quic:moved')
    old.disconnect(true)
    for (const packet of early) if (socket.connected) this.emit('packet', packet)
  }
}
