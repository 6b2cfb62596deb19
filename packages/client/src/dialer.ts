import { type CloseCode, type Duration, protocolVersion, type ServerMessage } from '@seatkeeper/protocol'
import type { Socket } from './seams.ts'
import type { Services } from './services.ts'
import { type LocalTime, Timer } from './timer.ts'

/** A browser allows six connections to a host, and the page needs some for itself. */
const mostPending = 4
/** The oldest attempt is spared for this long, so that even a very slow handshake can finish. */
const longestHandshake = 20_000
/** Once the ladder is used up. A server that is back gives grace, under which the stand-in waits longer than this. */
const slowestRetry = 10_000
const jitter = 0.25

/** One attempt, and the socket that it becomes. */
interface Attempt {
  socket: Socket
  node: string | undefined
  dialledAt: LocalTime
}

interface DialerEvents {
  opened(socket: Socket, handshakeTook: Duration): void
  received(socket: Socket, message: ServerMessage): void
  closed(socket: Socket): void
  turnedAway(code: CloseCode): void
  exhausted(): void
  hasFailed(): boolean
  countdownEndsAt(): LocalTime | undefined
}

/** Dials until a socket opens: often while a seat's countdown runs, then by the ladder, and then slowly for ever. */
export class Dialer {
  /** Attempts in this outage. */
  attempts = 0
  /** Where the next attempt goes. It is used once, since that node may be what failed. */
  private node: string | undefined
  private lastOpened: string | undefined
  /** The nodes that it has been sent to since it was last placed. */
  private readonly redirects = new Set<string>()
  private readonly timer: Timer
  private pending: Attempt[] = []
  private connections = 0
  private rung = 0
  private lastDialAt: LocalTime = 0

  constructor(
    private readonly services: Services,
    private readonly events: DialerEvents,
  ) {
    this.timer = new Timer(services.clock)
  }

  get nextAttemptAt(): LocalTime | undefined {
    return this.wasLastAttempt() ? undefined : this.timer.at
  }

  /** For a new outage. */
  reset(): void {
    this.attempts = 0
    this.rung = 0
  }

  /** Says whether that node is news. A dead owner is named again and again until its lease runs out. */
  redirectTo(node: string): boolean {
    const isNew = !this.redirects.has(node)
    this.redirects.add(node)
    this.node = node
    return isNew
  }

  /** The last socket reached the right node, which is therefore the first to try after a drop. */
  placed(): void {
    this.redirects.clear()
    this.node = this.lastOpened
  }

  /** Earlier attempts go on, and the first to open wins. */
  dialNow(): void {
    const { clock, dial, page, watch } = this.services
    const { node } = this
    this.node = undefined
    this.lastDialAt = clock.now()
    this.makeRoom()
    const handshake = { protocol: protocolVersion, page: page.id, connection: ++this.connections, watch }
    this.services.trace({ kind: 'dial', connection: handshake.connection, attempt: ++this.attempts })
    const socket = dial(
      { handshake, node, crowded: this.pending.length > 0 },
      {
        opened: () => this.opened(attempt),
        received: (message) => {
          if (!this.pending.includes(attempt)) this.events.received(socket, message)
          else if (message.type === 'bye') this.events.turnedAway(message.code)
        },
        closed: () => (this.pending.includes(attempt) ? this.failed(attempt) : this.events.closed(socket)),
      },
    )
    const attempt: Attempt = { socket, node, dialledAt: this.lastDialAt }
    this.pending.push(attempt)
    this.dialWhenDue()
  }

  /** Waits are counted from the last attempt's start, so one that hangs delays nothing. */
  dialWhenDue(): void {
    const { heartbeat, reconnect } = this.services.timing()
    if (this.isSeatHeld()) return this.timer.set(this.after(reconnect.seatedEvery), () => this.dialNow())
    if (this.events.hasFailed()) {
      const wait = Math.min(slowestRetry, reconnect.ladder.at(-1) ?? Infinity)
      return this.timer.set(this.after(wait), () => this.dialNow())
    }

    const wait = reconnect.ladder[this.rung]
    if (wait !== undefined) {
      return this.timer.set(this.after(wait), () => {
        this.rung++
        this.dialNow()
      })
    }
    const givesUpAt = this.pending.length > 0 ? this.lastDialAt + heartbeat.timeout : this.services.clock.now()
    this.timer.set(givesUpAt, () => {
      this.events.exhausted()
      this.dialWhenDue()
    })
  }

  stop(): void {
    this.timer.clear()
    for (const { socket } of this.pending.splice(0)) socket.close()
  }

  private after(wait: Duration): LocalTime {
    return this.lastDialAt + Math.round(wait * (1 - jitter * this.services.random()))
  }

  private isSeatHeld(): boolean {
    return this.lastDialAt < (this.events.countdownEndsAt() ?? -Infinity)
  }

  private wasLastAttempt(): boolean {
    return !this.events.hasFailed() && !this.isSeatHeld() && this.rung >= this.services.timing().reconnect.ladder.length
  }

  private opened(attempt: Attempt): void {
    // A page that thaws may still hear of an attempt that it has just given up.
    if (!this.pending.includes(attempt)) return
    this.forget(attempt)
    this.stop()
    this.lastOpened = attempt.node
    this.events.opened(attempt.socket, this.services.clock.now() - attempt.dialledAt)
  }

  private failed(attempt: Attempt): void {
    this.forget(attempt)
    if (this.wasLastAttempt()) this.dialWhenDue()
  }

  private forget(attempt: Attempt): void {
    this.pending = this.pending.filter((other) => other !== attempt)
  }

  private makeRoom(): void {
    const [oldest] = this.pending
    if (!oldest || this.pending.length < mostPending) return
    const spared = this.lastDialAt - oldest.dialledAt < longestHandshake ? 1 : 0
    this.pending.splice(spared, 1)[0]?.socket.close()
  }
}
