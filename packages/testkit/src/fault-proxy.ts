import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import type { Duration } from '@seatkeeper/protocol'

/** `up` is towards the server. */
export type Direction = 'up' | 'down'
const directions = (which: Direction | 'both'): Direction[] => (which === 'both' ? ['up', 'down'] : [which])

/** Bytes, or the close that follows them. */
type Parcel = { data: Buffer | 'close'; due: number }

interface Lane {
  to: Socket
  parcels: Parcel[]
  timer?: NodeJS.Timeout
  /** It has lost something, so nothing after that can be delivered either. */
  broken: boolean
}
type Connection = Record<Direction, Lane>

const host = '127.0.0.1'

/** A TCP proxy on loopback that breaks connections as networks do. A fault lasts until `heal`. */
export class FaultProxy {
  private readonly listener = createServer({ noDelay: true }, (client) => this.accept(client))
  private readonly connections = new Set<Connection>()
  private faults: Partial<Record<Direction, 'lose' | 'hold'>> = {}
  private latency = { each: 0, jitter: 0 }
  private refusing = false
  private trap: { bytes: string; sprung(): void } | undefined
  /** How many connections it has ever accepted. */
  accepted = 0
  port = 0

  private constructor(private readonly target: number) {}

  static async start(targetPort: number): Promise<FaultProxy> {
    const proxy = new FaultProxy(targetPort)
    await once(proxy.listener.listen(0, host), 'listening')
    proxy.port = (proxy.listener.address() as AddressInfo).port
    return proxy
  }

  get url(): string {
    return `http://${host}:${this.port}`
  }

  get open(): number {
    return this.connections.size
  }

  /** Resets every open connection. With one side named, the other hears nothing more, not even a close. */
  reset(side: 'client' | 'server' | 'both' = 'both'): void {
    for (const connection of this.connections) this.cut(connection, side)
  }

  /** Resets every open connection, and each new one. */
  refuse(): void {
    this.refusing = true
    this.reset()
  }

  /** Bytes and closes vanish, on open connections and on new ones. */
  blackHole(which: Direction | 'both' = 'both'): void {
    for (const direction of directions(which)) this.faults[direction] = 'lose'
  }

  /** Like a black hole, but everything arrives after `heal`. */
  hold(which: Direction | 'both' = 'both'): void {
    for (const direction of directions(which)) this.faults[direction] = 'hold'
  }

  /** Delays each direction by `each`, and up to `jitter` more. Order is kept. */
  delay(each: Duration, jitter: Duration = 0): void {
    this.latency = { each, jitter }
  }

  /** Lets the next message that holds these bytes through, and loses all that its connection is answered. */
  loseAnswerTo(bytes: string): Promise<void> {
    return new Promise((sprung) => {
      this.trap = { bytes, sprung }
    })
  }

  /** Ends a black hole for new connections only. Those that lost something stay dead, and nobody is told. */
  letNewThrough(): void {
    this.faults = {}
  }

  /** Ends every fault. A connection that lost something cannot go on, and is reset. */
  heal(): void {
    this.faults = {}
    this.latency = { each: 0, jitter: 0 }
    this.refusing = false
    for (const connection of this.connections) {
      if (connection.up.broken || connection.down.broken) this.cut(connection, 'both')
      else for (const direction of directions('both')) this.deliver(connection[direction], direction)
    }
  }

  async close(): Promise<void> {
    this.refuse()
    await new Promise((resolve) => this.listener.close(resolve))
  }

  private accept(client: Socket): void {
    this.accepted += 1
    if (this.refusing) return void client.on('error', () => {}).resetAndDestroy()
    const server = connect({ host, port: this.target, noDelay: true })
    const lane = (to: Socket): Lane => ({ to, parcels: [], broken: false })
    const connection = { up: lane(server), down: lane(client) }
    this.connections.add(connection)

    const carry = (from: Socket, direction: Direction) => {
      // An error is followed by a close, which is what gets passed on.
      from.on('error', () => {})
      from.on('data', (data: Buffer) => this.post(connection, direction, data))
      from.on('close', () => {
        this.post(connection, direction, 'close')
        if (client.destroyed && server.destroyed) this.connections.delete(connection)
      })
    }
    carry(client, 'up')
    carry(server, 'down')
  }

  private post(connection: Connection, direction: Direction, data: Parcel['data']): void {
    const lane = connection[direction]
    if (this.faults[direction] === 'lose') lane.broken = true
    if (lane.broken) return
    if (direction === 'up' && data !== 'close' && this.trap && data.includes(this.trap.bytes)) {
      connection.down.broken = true
      this.trap.sprung()
      this.trap = undefined
    }
    lane.parcels.push({ data, due: performance.now() + this.latency.each + Math.random() * this.latency.jitter })
    this.deliver(lane, direction)
  }

  private deliver(lane: Lane, direction: Direction): void {
    clearTimeout(lane.timer)
    if (this.faults[direction] === 'hold') return
    for (let [next] = lane.parcels; next && !lane.to.destroyed; [next] = lane.parcels) {
      const wait = next.due - performance.now()
      if (wait > 0) {
        lane.timer = setTimeout(() => this.deliver(lane, direction), wait)
        return
      }
      lane.parcels.shift()
      if (next.data === 'close') lane.to.destroySoon()
      else lane.to.write(next.data)
    }
  }

  private cut({ up, down }: Connection, side: 'client' | 'server' | 'both'): void {
    for (const lane of [up, down]) {
      clearTimeout(lane.timer)
      lane.broken = true
      lane.parcels = []
    }
    const sockets = { client: [down.to], server: [up.to], both: [down.to, up.to] }[side]
    for (const socket of sockets) {
      // Only an established connection can be reset.
      if (socket.readyState === 'open') socket.resetAndDestroy()
      else socket.destroy()
    }
  }
}
