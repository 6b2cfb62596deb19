import { type Dial, type DialOver, racingDial, type SocketEvents } from '@seatkeeper/client'
import type { Identity, Link } from '@seatkeeper/host'
import type { Transport } from '@seatkeeper/protocol'
import {
  type Cancel,
  type ClientMessage,
  type Clock,
  clientMessage,
  type DropReason,
  type Duration,
  fromPacket,
  type ServerMessage,
  serverMessage,
  toCompactPacket,
  toPacket,
} from '@seatkeeper/protocol'
import type { Direction } from './fault-proxy.ts'

/** The server's end of a socket. A `Host`'s connection is one. */
export interface ServerEnd {
  receive(message: ClientMessage): void
  closed(reason: DropReason): void
}

export interface MemoryNetworkOptions {
  clock: Clock
  account: string
  login: string
  /** Takes a new socket, as `Host.connect` does. Undefined when no server is there. */
  accept(link: Link, identity: Identity, node: string | undefined): ServerEnd | undefined
  /** For jitter. */
  random?: () => number
}

interface Lane {
  parcels: { due: number; arrive(): void }[]
  cancel?: Cancel
  /** It has lost something, so nothing after that can be delivered either. */
  broken: boolean
}

interface Wire extends Record<Direction, Lane> {
  transport: Transport
  /** `queued` while the browser holds it back. */
  stage: 'queued' | 'handshake' | 'open'
  begin(): void
  /** Each is undefined once that end has closed, or has heard of a close. */
  client: (SocketEvents & { reached(): void }) | undefined
  server: ServerEnd | undefined
}

const mostConnectionsToOneHost = 6
const both: Direction[] = ['up', 'down']
const overTheWire = (packet: unknown[]) => JSON.parse(JSON.stringify(packet)) as unknown[]

/**
 * One browser's network, in memory and on any clock. Its faults are those of `FaultProxy`, and last until `heal`.
 * As in a browser, six polling connections can be open to the host, and one WebSocket can be shaking hands with it.
 */
export class MemoryNetwork {
  private readonly wires = new Set<Wire>()
  private faults: Partial<Record<Direction, 'lose' | 'hold'>> = {}
  private latency = { each: 5, jitter: 0 }
  private refusing = false
  private blocked: Transport | undefined
  readonly dial: Dial

  constructor(private readonly options: MemoryNetworkOptions) {
    this.dial = racingDial(this.dialOver, options.clock)
  }

  /** Sockets and attempts that the client has not closed. */
  get open(): number {
    return [...this.wires].filter(({ client }) => client).length
  }

  private readonly dialOver: DialOver = (transport, { handshake: { page, connection, watch }, node }, events) => {
    const { account, login } = this.options
    const lane = (): Lane => ({ parcels: [], broken: false })
    const begin = () => {
      wire.stage = 'handshake'
      wire.up.broken ||= this.blocked === transport
      this.post(wire, 'up', () => this.shakeHands(wire, { account, login, page, connection, watch }, node))
    }
    const wire: Wire = {
      transport,
      stage: 'queued',
      begin,
      up: lane(),
      down: lane(),
      client: events,
      server: undefined,
    }
    this.wires.add(wire)
    this.beginQueued()
    return {
      send: (message) => {
        const sent = clientMessage.parse(fromPacket(overTheWire(toPacket(message))))
        if (wire.client) this.post(wire, 'up', () => wire.server?.receive(sent))
      },
      close: () => {
        wire.client = undefined
        if (wire.stage === 'queued') this.wires.delete(wire)
        else this.post(wire, 'up', () => this.tellServer(wire))
        this.beginQueued()
      },
    }
  }

  /** Resets every open connection. With one side named, the other hears nothing more, not even a close. */
  reset(side: 'client' | 'server' | 'both' = 'both'): void {
    // The client dials again as soon as it is told.
    for (const wire of [...this.wires].filter(({ stage }) => stage !== 'queued')) this.cut(wire, side)
  }

  refuse(): void {
    this.refusing = true
    this.reset()
  }

  blackHole(which: Direction | 'both' = 'both'): void {
    for (const direction of which === 'both' ? both : [which]) this.faults[direction] = 'lose'
  }

  hold(which: Direction | 'both' = 'both'): void {
    for (const direction of which === 'both' ? both : [which]) this.faults[direction] = 'hold'
  }

  delay(each: Duration, jitter: Duration = 0): void {
    this.latency = { each, jitter }
  }

  /** New connections of this kind hang: WebSocket behind some firewalls, or polling on a dead HTTP/2 connection. */
  block(transport: Transport): void {
    this.blocked = transport
  }

  /** Ends a black hole for new connections only. Those that lost something stay dead, and nobody is told. */
  letNewThrough(): void {
    this.faults = {}
  }

  /** Ends every fault. A connection that lost something cannot go on, and is reset. */
  heal(): void {
    this.faults = {}
    this.refusing = false
    this.blocked = undefined
    this.delay(5)
    for (const wire of Array.from(this.wires)) {
      if (wire.up.broken || wire.down.broken) this.cut(wire, 'both')
      else for (const direction of both) this.deliverNext(wire[direction], direction)
    }
  }

  private beginQueued(): void {
    const held = [...this.wires].filter(({ client }) => client)
    const count = (transport: Transport, ...stages: Wire['stage'][]) =>
      held.filter((wire) => wire.transport === transport && stages.includes(wire.stage)).length
    for (const wire of held) {
      const hasRoom =
        wire.transport === 'polling'
          ? count('polling', 'handshake', 'open') < mostConnectionsToOneHost
          : count('websocket', 'handshake') === 0
      if (wire.stage === 'queued' && hasRoom) wire.begin()
    }
  }

  private opened(wire: Wire): void {
    wire.stage = 'open'
    wire.client?.reached()
    wire.client?.opened()
    this.beginQueued()
  }

  private shakeHands(wire: Wire, identity: Identity, node: string | undefined): void {
    let lastStepAt = 0
    const send = (message: ServerMessage) => {
      const sent = serverMessage.parse(fromPacket(overTheWire(toCompactPacket(message, lastStepAt)), lastStepAt))
      if (sent.type === 'step') lastStepAt = sent.at
      this.post(wire, 'down', () => wire.client?.received(sent))
    }
    const hangUp = () => this.post(wire, 'down', () => this.tellClient(wire))
    const link: Link = {
      send,
      close(code) {
        send({ type: 'bye', code })
        hangUp()
      },
    }
    let accepted = false
    // Posted first, so that it goes before anything that the server says.
    this.post(wire, 'down', () => (accepted ? this.opened(wire) : this.tellClient(wire)))
    wire.server = this.refusing ? undefined : this.options.accept(link, identity, node)
    accepted = wire.server !== undefined
  }

  private post(wire: Wire, direction: Direction, arrive: () => void): void {
    const { clock, random = Math.random } = this.options
    const lane = wire[direction]
    if (this.faults[direction] === 'lose') lane.broken = true
    if (lane.broken) return
    lane.parcels.push({ due: clock.now() + this.latency.each + Math.floor(random() * this.latency.jitter), arrive })
    if (lane.parcels.length === 1) this.deliverNext(lane, direction)
  }

  private deliverNext(lane: Lane, direction: Direction): void {
    const { clock } = this.options
    const [next] = lane.parcels
    lane.cancel?.()
    if (!next) return
    lane.cancel = clock.after(next.due - clock.now(), () => {
      if (this.faults[direction] === 'hold') return
      lane.parcels.shift()
      this.deliverNext(lane, direction)
      next.arrive()
    })
  }

  private cut(wire: Wire, side: 'client' | 'server' | 'both'): void {
    for (const lane of [wire.up, wire.down]) {
      lane.cancel?.()
      lane.parcels = []
      lane.broken = true
    }
    if (side !== 'client') this.tellServer(wire)
    if (side !== 'server') this.tellClient(wire)
  }

  private tellClient(wire: Wire): void {
    const { client } = wire
    wire.client = undefined
    if (!wire.server) this.wires.delete(wire)
    client?.closed()
    this.beginQueued()
  }

  private tellServer(wire: Wire): void {
    const { server } = wire
    wire.server = undefined
    if (!wire.client) this.wires.delete(wire)
    server?.closed('socket_error')
  }
}
