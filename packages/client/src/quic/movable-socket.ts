import type { Cancel, Clock, Duration } from '@seatkeeper/protocol'
import type { Socket } from 'socket.io-client'
import * as z from 'zod'
import type { QuicPause } from './quic-pause.ts'

/** As long as a ticket lasts. */
const longestAttempt: Duration = 30_000
/** A socket that is given up with an answer this late was dead. Otherwise the client had its own reasons. */
const tellingSilence: Duration = 1_000

const quicOffer = z.object({ node: z.string().optional(), listener: z.string() })
type Offer = z.infer<typeof quicOffer>

export interface Quic {
  clock: Clock
  pause: QuicPause
  open(node: string | undefined, socketId: string | undefined, signal: AbortSignal): Promise<Socket>
}

interface Listener {
  received(packet: unknown[]): void
  closed(): void
}

/** While it is `moving`, it sends on the new socket and still reads the old one. */
type Stage =
  | { name: 'first' }
  | { name: 'moving'; socket: Socket; offer: Offer; early: unknown[][] }
  | { name: 'moved'; socket: Socket; offer: Offer }

/**
 * A socket that moves to QUIC when the server offers it, so that play never waits for UDP. The page ends the old socket
 * with `quic:move` and the server with `quic:moved`. Each reads the new one only after that, so order is kept.
 */
export class MovableSocket {
  private stage: Stage = { name: 'first' }
  private attempt: AbortController | undefined
  private cancelTimer: Cancel | undefined
  private unansweredSince: number | undefined
  private isClosed = false

  constructor(
    private readonly first: Socket,
    private readonly listener: Listener,
    private readonly quic?: Quic,
  ) {
    first.on('disconnect', () => this.stage.name !== 'moved' && listener.closed())
    first.onAny((...packet: unknown[]) => {
      if (packet[0] === 'quic:offer') this.plan(quicOffer.safeParse(packet[1]).data)
      else if (packet[0] === 'quic:moved') this.finishMove()
      else this.receive(packet)
    })
  }

  /** The one that is sent on. */
  get current(): Socket {
    return this.stage.name === 'first' ? this.first : this.stage.socket
  }

  send(packet: [string, ...unknown[]]): void {
    this.unansweredSince ??= this.quic?.clock.now()
    this.current.emit(...packet)
  }

  /** Ends all that has to do with QUIC. The first socket is its maker's to close. */
  close(): void {
    const { quic, stage, unansweredSince = Infinity } = this
    if (quic && stage.name !== 'first' && quic.clock.now() - unansweredSince >= tellingSilence) {
      quic.pause.begin(stage.offer.listener)
    }
    this.isClosed = true
    this.cancelTimer?.()
    this.attempt?.abort()
  }

  private receive(packet: unknown[]): void {
    this.unansweredSince = undefined
    this.listener.received(packet)
  }

  private plan(offer: Offer | undefined): void {
    const { quic } = this
    if (!quic || !offer) return
    this.cancelTimer = quic.clock.after(quic.pause.left(offer.listener), () => void this.tryMove(quic, offer))
  }

  private async tryMove(quic: Quic, offer: Offer): Promise<void> {
    const attempt = new AbortController()
    this.attempt = attempt
    this.cancelTimer = quic.clock.after(longestAttempt, () => attempt.abort())
    const socket = await quic.open(offer.node, this.first.id, attempt.signal).catch(() => undefined)
    this.cancelTimer()
    if (this.isClosed) return
    if (socket?.connected) return this.beginMove(quic, offer, socket)
    attempt.abort()
    quic.pause.begin(offer.listener)
    this.plan(offer)
  }

  private beginMove(quic: Quic, offer: Offer, socket: Socket): void {
    socket.onAny((...packet: unknown[]) => {
      if (this.stage.name === 'moving') this.stage.early.push(packet)
      else this.receive(packet)
    })
    socket.on('disconnect', () => {
      quic.pause.begin(offer.listener)
      this.listener.closed()
    })
    this.first.emit('quic:move')
    this.stage = { name: 'moving', socket, offer, early: [] }
  }

  private finishMove(): void {
    if (this.stage.name !== 'moving') return
    const { socket, offer, early } = this.stage
    this.stage = { name: 'moved', socket, offer }
    for (const packet of early) this.receive(packet)
  }
}
