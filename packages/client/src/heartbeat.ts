import {
  type ClientMessage,
  type DropReason,
  type Duration,
  type Line,
  slowRoundTrip,
  stretched,
  type Transport,
} from '@seatkeeper/protocol'
import { LineMeter } from './line-meter.ts'
import type { Services } from './services.ts'
import { type LocalTime, Timer } from './timer.ts'

/** Only a beat's answer carries the hash and the latencies, so commands cannot stand in for ever. */
const longestWithoutBeat = 30_000
/** Every timer of a hidden page is late, and yet its dead socket must be found in the end. */
const mostExcuses = 2

interface Watched {
  send(message: ClientMessage): void
  transport(): Transport | undefined
  died(reason: DropReason): void
}

/** Watches one open socket at a time, and measures its line. */
export class Heartbeat {
  readonly meter = new LineMeter()
  private readonly timer: Timer
  private readonly lateness: Timer
  private lastBeatAt: LocalTime = 0
  private lastAnsweredSentAt: LocalTime = 0
  /** While a probe is unanswered, its deadline replaces the usual one. */
  private probing: { since: LocalTime; until: LocalTime; reason: DropReason } | undefined
  private excuses = 0
  private watching = false

  constructor(
    private readonly services: Services,
    private readonly socket: Watched,
  ) {
    this.timer = new Timer(services.clock)
    this.lateness = new Timer(services.clock)
  }

  get line(): Line {
    return { quality: this.meter.quality, transport: this.socket.transport() }
  }

  /** How long an answer may take before something is wrong. */
  get patience(): Duration {
    const { commandTimeout, timeout } = this.services.timing().heartbeat
    const { usual, longest } = this.meter
    return Math.max(commandTimeout, Math.min(timeout, Math.max(2 * longest, usual < slowRoundTrip ? 0 : 5 * usual)))
  }

  /** What a close would be put down to. */
  get likelyReason(): DropReason {
    return this.probing?.reason ?? (this.services.page.isHidden() ? 'app_background' : 'socket_error')
  }

  /** A new socket has `patience` to give a first answer. */
  start(patience: Duration): void {
    this.watching = true
    this.excuses = 0
    this.probing = undefined
    this.probe('socket_error', patience)
  }

  stop(): void {
    if (!this.watching) return
    this.watching = false
    this.timer.clear()
    this.lateness.clear()
    this.services.trace({ kind: 'schedule', nextBeatAt: undefined, deathAt: undefined })
  }

  beat(): void {
    if (!this.watching) return
    const hidden = this.services.page.isHidden()
    this.lastBeatAt = this.services.clock.now()
    this.socket.send({ type: 'beat', sentAt: this.lastBeatAt, hidden, latency: this.meter.latest, line: this.line })
    this.services.trace({ kind: 'beat', hidden })
    if (this.lateness.at === undefined) {
      this.lateness.set(this.lastBeatAt + this.patience, (wasFrozen) => wasFrozen || this.missed())
    }
    this.schedule()
  }

  /** An answer is overdue. */
  missed(): void {
    this.meter.missed(this.services.clock.now())
    this.services.trace({ kind: 'late' })
  }

  /** Asks for a sign of life now, and judges by that alone. */
  probe(reason: DropReason, patience = this.patience): void {
    const now = this.services.clock.now()
    if (!this.probing || this.probing.until <= now) this.probing = { since: now, until: now + patience, reason }
    this.beat()
  }

  answered(to: 'beat' | 'command' | 'restore', sentAt: LocalTime): void {
    const roundTrip = this.services.clock.now() - sentAt
    // A longer one measures a frozen page or a stalled server, and not the network.
    const plausible = roundTrip <= Math.min(this.services.timing().heartbeat.timeout, longestWithoutBeat)
    // A slow command may have waited for the database. A beat waits for nothing, so one is sent to find out.
    const isDoubtful = to === 'command' && this.meter.isWorse(roundTrip)
    const { quality } = this.meter
    if (plausible && to !== 'restore' && !isDoubtful) this.meter.answered(roundTrip, this.services.clock.now())
    this.lateness.clear()
    this.lastAnsweredSentAt = Math.max(this.lastAnsweredSentAt, sentAt)
    if (this.probing && sentAt >= this.probing.since) this.probing = undefined
    this.excuses = 0
    this.services.trace({ kind: 'answer', to, roundTrip, quality: this.meter.quality })
    // An answer that waited out a freeze says nothing about now.
    if (this.deathAt <= this.services.clock.now()) this.probe('heartbeat_timeout')
    // A new grade is reported at once, so that the table knows of a poor line before it dies.
    else if (isDoubtful || quality !== this.meter.quality) this.beat()
    else this.schedule()
  }

  schedule(): void {
    if (!this.watching) return
    const { interval } = this.services.timing().heartbeat
    const { deathAt, lastBeatAt } = this
    const nextBeatAt = Math.min(
      Math.max(lastBeatAt, this.lastAnsweredSentAt) + interval,
      lastBeatAt + Math.max(interval, longestWithoutBeat),
    )
    this.services.trace({ kind: 'schedule', nextBeatAt, deathAt })
    this.timer.set(Math.min(nextBeatAt, deathAt), (late) => {
      if (late && this.excuses++ < mostExcuses) this.probe('app_background')
      else if (nextBeatAt < deathAt && !late) this.beat()
      else this.socket.died(this.probing?.reason ?? 'heartbeat_timeout')
    })
  }

  private get deathAt(): LocalTime {
    const { timeout } = this.services.timing().heartbeat
    return this.probing?.until ?? this.lastAnsweredSentAt + stretched(timeout, this.meter.usual)
  }
}
