import { type CloseCode, type Duration, protocolVersion, type ServerMessage } from '@seatkeeper/protocol'
import { Alarm } from './alarm.ts'
import type { Context } from './context.ts'
import type { Socket } from './seams.ts'
import type { LocalTime } from './snapshot.ts'

/** A browser allows six connections to a host, and the page needs some for itself. */
const mostPending = 4
/** The oldest attempt is spared for this long, so that even a very slow handshake can finish. */
const longestHandshake = 20_000
/** Once the ladder is used up. A server that is back gives grace, under which the stand-in waits longer than this. */
const slowestRetry = 10_000
const jitter = 0.25

/** One attempt, and the socket that it becomes. */
export interface Line {
  socket: Socket
  node: string | undefined
  dialledAt: LocalTime
}

interface Owner {
  opened(line: Line): void
  received(line: Line, message: ServerMessage): void
  closed(line: Line): void
  turnedAway(code: CloseCode): void
  exhausted(): void
  countdownEndsAt(): LocalTime | undefined
}

/** Dials until a socket opens: often while a seat's countdown runs, then by the ladder, and then slowly for ever. */
export class Dialer {
  /** Attempts in this outage. */
  attempts = 0
  /** Where the next attempt goes. It is used once, since that node may be what failed. */
  node: string | undefined
  private readonly alarm: Alarm
  private pending: Line[] = []
  private connections = 0
  private rung = 0
  private isExhausted = false
  private lastDialAt: LocalTime = 0

  constructor(
    private readonly context: Context,
    private readonly owner: Owner,
  ) {
    this.alarm = new Alarm(context.clock)
  }

  get nextAttemptAt(): LocalTime | undefined {
    return this.wasLastAttempt() ? undefined : this.alarm.at
  }

  /** For a new outage. */
  reset(): void {
    this.attempts = 0
    this.rung = 0
    this.isExhausted = false
  }

  /** Earlier attempts go on, and the first to open wins. */
  dialNow(): void {
    const { clock, dial, page } = this.context
    const { node } = this
    this.node = undefined
    this.lastDialAt = clock.now()
    this.makeRoom()
    const handshake = { protocol: protocolVersion, page: page.id, connection: ++this.connections }
    this.context.trace({ kind: 'dial', connection: handshake.connection, attempt: ++this.attempts })
    const socket = dial(
      { handshake, node, crowded: this.pending.length > 0 },
      {
        opened: () => this.opened(line),
        received: (message) => {
          if (!this.pending.includes(line)) this.owner.received(line, message)
          else if (message.type === 'bye') this.owner.turnedAway(message.code)
        },
        closed: () => (this.pending.includes(line) ? this.failed(line) : this.owner.closed(line)),
      },
    )
    const line: Line = { socket, node, dialledAt: this.lastDialAt }
    this.pending.push(line)
    this.dialWhenDue()
  }

  /** Waits are counted from the last attempt's start, so one that hangs delays nothing. */
  dialWhenDue(): void {
    const { heartbeat, reconnect } = this.context.timing()
    if (this.isSeatHeld()) return this.alarm.set(this.after(reconnect.seatedEvery), () => this.dialNow())
    if (this.isExhausted) {
      const wait = Math.min(slowestRetry, reconnect.ladder.at(-1) ?? Infinity)
      return this.alarm.set(this.after(wait), () => this.dialNow())
    }

    const wait = reconnect.ladder[this.rung]
    if (wait !== undefined) {
      return this.alarm.set(this.after(wait), () => {
        this.rung++
        this.dialNow()
      })
    }
    const givesUpAt = this.pending.length > 0 ? this.lastDialAt + heartbeat.timeout : this.context.clock.now()
    this.alarm.set(givesUpAt, () => {
      this.isExhausted = true
      this.owner.exhausted()
      this.dialWhenDue()
    })
  }

  stop(): void {
    this.alarm.clear()
    for (const { socket } of this.pending.splice(0)) socket.close()
  }

  private after(wait: Duration): LocalTime {
    return this.lastDialAt + Math.round(wait * (1 - jitter * this.context.random()))
  }

  private isSeatHeld(): boolean {
    return this.lastDialAt < (this.owner.countdownEndsAt() ?? -Infinity)
  }

  private wasLastAttempt(): boolean {
    return !this.isExhausted && !this.isSeatHeld() && this.rung >= this.context.timing().reconnect.ladder.length
  }

  private opened(line: Line): void {
    this.forget(line)
    this.stop()
    this.isExhausted = false
    this.owner.opened(line)
  }

  private failed(line: Line): void {
    this.forget(line)
    if (this.wasLastAttempt()) this.dialWhenDue()
  }

  private forget(line: Line): void {
    this.pending = this.pending.filter((other) => other !== line)
  }

  private makeRoom(): void {
    const [oldest] = this.pending
    if (!oldest || this.pending.length < mostPending) return
    const spared = this.lastDialAt - oldest.dialledAt < longestHandshake ? 1 : 0
    this.pending.splice(spared, 1)[0]?.socket.close()
  }
}
