import { createSocket, type RemoteInfo, type Socket } from 'node:dgram'
import { once } from 'node:events'
import type { Duration } from '@seatkeeper/protocol'
import type { Direction } from './fault-proxy.ts'

const host = '127.0.0.1'

/** A UDP proxy on loopback that treats packets as networks do. A fault lasts until `heal`. */
export class UdpFaultProxy {
  private readonly listener = createSocket('udp4')
  /** As in a NAT: for each client's port, the socket from which the server hears that client. */
  private readonly mappings = new Map<number, Socket>()
  private readonly inFlight = new Set<NodeJS.Timeout>()
  private loss: Record<Direction, number> = { up: 0, down: 0 }
  private latency = { each: 0, jitter: 0 }
  private source = 1
  /** Packets so far. */
  readonly passed: Record<Direction, number> = { up: 0, down: 0 }
  readonly lost: Record<Direction, number> = { up: 0, down: 0 }
  port = 0

  private constructor(
    private readonly target: number,
    private readonly random: () => number,
  ) {}

  static async start(targetPort: number, random = Math.random): Promise<UdpFaultProxy> {
    const proxy = new UdpFaultProxy(targetPort, random)
    proxy.listener.on('message', (packet, client) =>
      proxy.carry('up', () => proxy.mappingOf(client).send(packet, proxy.target, host)),
    )
    await once(proxy.listener.bind(0, host), 'listening')
    proxy.port = proxy.listener.address().port
    return proxy
  }

  /** Loses this share of the packets, from 0 to 1. */
  lose(share: number, which: Direction | 'both' = 'both'): void {
    this.loss = which === 'both' ? { up: share, down: share } : { ...this.loss, [which]: share }
  }

  blackHole(which: Direction | 'both' = 'both'): void {
    this.lose(1, which)
  }

  /** Delays each direction by `each`, and up to `jitter` more. Packets may overtake each other. */
  delay(each: Duration, jitter: Duration = 0): void {
    this.latency = { each, jitter }
  }

  /** From now on the server sees each client at a new port, and on Linux at a new address. The old ones are dead. */
  changeAddress(): void {
    // Other systems have only one address on loopback.
    if (process.platform === 'linux') this.source = (this.source % 254) + 1
    for (const socket of this.mappings.values()) socket.close()
    this.mappings.clear()
  }

  heal(): void {
    this.lose(0)
    this.delay(0)
  }

  async close(): Promise<void> {
    for (const timer of this.inFlight) clearTimeout(timer)
    this.changeAddress()
    await once(this.listener.close(), 'close')
  }

  private mappingOf({ port, address }: RemoteInfo): Socket {
    const known = this.mappings.get(port)
    if (known) return known
    const socket = createSocket('udp4').bind(0, `127.0.0.${this.source}`)
    socket.on('message', (packet) => this.carry('down', () => this.listener.send(packet, port, address)))
    // A packet that cannot be sent is one more that is lost.
    socket.on('error', () => {})
    this.mappings.set(port, socket)
    return socket
  }

  private carry(direction: Direction, send: () => void): void {
    const isLost = this.random() < this.loss[direction]
    const counts = isLost ? this.lost : this.passed
    counts[direction] += 1
    if (isLost) return
    const wait = this.latency.each + this.random() * this.latency.jitter
    if (wait === 0) return send()
    const timer = setTimeout(() => {
      this.inFlight.delete(timer)
      send()
    }, wait)
    this.inFlight.add(timer)
  }
}
