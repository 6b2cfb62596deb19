import {
  type ClientMessage,
  type CloseCode,
  type Command,
  type DropReason,
  type Duration,
  type Instant,
  isRefusal,
  type MessageOf,
  type Refusal,
  refuse,
  type ServerMessage,
  stretched,
} from '@seatkeeper/protocol'
import type { GameTypes, SeatIndex } from '@seatkeeper/table'
import type { Member } from './audience.ts'
import type { Runner, Take } from './runner.ts'
import type { HostOptions, Identity, Link, Restore } from './seams.ts'
import type { Watchdog } from './watchdog.ts'

/** A client has one in flight. This bounds what any other program can pile up while the database is away. */
const mostWaitingJobs = 32

export interface HostServices<G extends GameTypes> {
  options: HostOptions<G>
  watchdog: Watchdog<G>
  restore(connection: Connection<G>, restore: Restore): Promise<void>
  forget(connection: Connection<G>, isLost: boolean): void
}

/** One socket: its heartbeat, and the seat that it holds or the table that it watches, if any. */
export class Connection<G extends GameTypes> implements Member {
  runner: Runner<G> | undefined
  /** The table at which its restore is waiting. */
  awaited: Runner<G> | undefined
  /** The table that last let it watch. */
  watched: Runner<G> | undefined
  hidden = false
  lastHeard: Instant
  /** Why it ended, once it has. */
  dropReason: DropReason | undefined
  /** An attempt that the page did not keep never speaks. */
  private hasSpoken = false
  /** The page or the server has chosen to end it. */
  private isLeaving = false
  private roundTrip: Duration = 0
  private waitingJobs = 0
  private restoring = Promise.resolve()

  constructor(
    private readonly host: HostServices<G>,
    private readonly link: Link,
    readonly identity: Identity,
  ) {
    this.lastHeard = host.watchdog.now()
  }

  get isWatching(): boolean {
    return this.watched?.gallery.has(this) === true
  }

  /** Takes every validated message. A `request` is the server's to answer, and here only a sign of life. */
  receive(message: ClientMessage): void {
    if (this.dropReason) return
    this.lastHeard = this.host.watchdog.now()
    this.hasSpoken = true
    if (this.waitingJobs >= mostWaitingJobs) return this.close('rate_limited')
    try {
      if (message.type === 'restore') this.restore(message)
      else if (message.type === 'beat') this.answerBeat(message)
      else if (message.type === 'command') this.obey(message.command)
      else if (message.type === 'sync') this.sync(message.seq)
      else if (message.type === 'goodbye') this.leave(message.closing)
    } catch (error) {
      if (!this.runner) throw error
      this.runner.fail(error)
    }
  }

  /** The socket has closed. */
  closed(reason: DropReason): void {
    if (this.dropReason) return
    this.dropReason = reason
    this.host.forget(this, this.hasSpoken && !this.isLeaving)
    this.watched?.gallery.remove(this)
    this.giveUpSeat()
  }

  close(code: CloseCode): void {
    if (this.dropReason) return
    this.isLeaving ||= code !== 'heartbeat_timeout'
    this.closed(code === 'heartbeat_timeout' || code === 'server_close' ? code : 'socket_error')
    this.link.close(code)
  }

  send(message: ServerMessage): void {
    this.isLeaving ||= message.type === 'redirect'
    if (!this.dropReason) this.link.send(message)
  }

  /** The page may have been hidden, or closed, while its seat was being stored. */
  sitAt(runner: Runner<G>, seatedAsHidden: boolean): void {
    this.runner = runner
    if (this.hidden !== seatedAsHidden) this.tellVisibility()
    this.giveUpSeat()
  }

  unseat(): void {
    this.runner = undefined
  }

  /** Not counting time in which the server was frozen, or its clock jumped. */
  get silence(): Duration {
    const now = this.host.watchdog.now()
    return now - this.lastHeard
  }

  /** A hidden page's timers may be stopped, so its silence means nothing until the allowance is over. */
  isDead(now: Instant): boolean {
    const { heartbeat, presence } = this.host.options.policy
    const allowance = this.hidden ? (this.runner?.state.board.rules.presence ?? presence).backgroundAllowance : 0
    return now - this.lastHeard >= Math.max(stretched(heartbeat.timeout, this.roundTrip), allowance)
  }

  private setHidden(hidden: boolean): void {
    if (this.hidden === hidden) return
    this.hidden = hidden
    this.tellVisibility()
  }

  private tellVisibility(): void {
    const { hidden } = this
    this.atSeat((seat, take) => take({ type: 'visibility', seat, hidden }))
  }

  private restore(message: Restore): void {
    this.setHidden(message.hidden)
    this.waitingJobs++
    this.restoring = this.restoring.then(async () => {
      await this.host.restore(this, message)
      this.waitingJobs--
    })
  }

  private answerBeat({ sentAt, hidden, latency, line }: MessageOf<ClientMessage, 'beat'>): void {
    this.setHidden(hidden)
    // One quick answer does not make a slow line quick.
    this.roundTrip = Math.max(latency ?? 0, this.roundTrip / 2)
    // A socket that has outlived an outage sends nothing else that would end the table's wait.
    if (this.runner?.state.board.clock.pause?.by === 'outage') this.tellVisibility()
    const stalled = this.host.watchdog.stalled || (this.runner ?? this.awaited ?? this.watched)?.setAside !== undefined
    const answer = { type: 'beat', sentAt, serverTime: this.lastHeard, stalled } as const
    if (this.watched) {
      const { gallery, state } = this.watched
      const table = this.isWatching ? { seq: state.board.seq, hash: gallery.hash(state), latencies: [] } : undefined
      return gallery.send(this, { ...answer, table })
    }
    const seat = this.runner?.audience.seatOf(this)
    if (!this.runner || seat === undefined) return this.send(answer)

    const { audience, state } = this.runner
    if (latency !== undefined) audience.latencies[seat] = latency
    audience.lines[seat] = line ?? null
    const latencies = line?.quality === 'poor' ? [] : [...audience.latencies]
    const table = { seq: state.board.seq, hash: audience.hash(state, seat), latencies }
    this.send({ ...answer, table })
  }

  private obey(command: Command): void {
    const { client, number } = command
    const answer = (refusal?: Refusal) => this.send({ type: 'answer', client, number, refusal })
    this.atSeat(
      async (seat, take) => {
        const board = this.runner?.state.board
        const wouldStart = command.action.type === 'start' && board?.phase.kind === 'waiting'
        const closure = wouldStart && this.host.options.refusalOfStart?.(board)
        const outcome = closure || (await take({ type: 'command', seat, command }, { seat, number }))
        // A step is its own confirmation.
        if (outcome === null) answer()
        else if (isRefusal(outcome)) answer(outcome)
      },
      () => answer(refuse('not_seated')),
    )
  }

  private leave(isClosing = false): void {
    const { account, page } = this.identity
    this.isLeaving = true
    if (isClosing) this.atSeat((_seat, take) => take({ type: 'closing', account, page }))
  }

  private sync(from: number | undefined): void {
    if (this.isWatching) return this.watched?.gallery.catchUp(this, this.watched.state)
    const seat = this.runner?.audience.seatOf(this)
    if (!this.runner || seat === undefined) return
    this.send({ type: 'synced', catchUp: this.runner.audience.catchUp(this.runner.state, seat, from) })
  }

  private giveUpSeat(): void {
    const { runner, dropReason: reason, lastHeard } = this
    if (!runner || !reason) return
    this.atSeat((seat, take) => {
      runner.audience.remove(seat)
      return take({ type: 'drop', seat, reason, lastHeard })
    })
  }

  /** Runs a job in the table's queue, if this connection still holds the seat when its turn comes. */
  private atSeat(job: (seat: SeatIndex, take: Take<G>) => Promise<unknown>, otherwise?: () => void): void {
    const { runner } = this
    if (!runner) return otherwise?.()
    this.waitingJobs++
    runner.enqueue(async (take) => {
      this.waitingJobs--
      const seat = runner.audience.seatOf(this)
      if (seat === undefined) otherwise?.()
      else await job(seat, take)
    })
  }
}
