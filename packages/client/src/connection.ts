import type { ClientMessage, CloseCode, DropReason, Duration, ServerMessage } from '@seatkeeper/protocol'
import { isFinal } from '@seatkeeper/protocol'
import type { ConnectionEvent, ConnectionState, Failure, OutageRecord, Question, State } from './connection-state.ts'
import { outageIn, transition } from './connection-state.ts'
import { Dialer } from './dialer.ts'
import { Heartbeat } from './heartbeat.ts'
import type { Socket } from './seams.ts'
import type { Services } from './services.ts'
import { type LocalTime, Timer } from './timer.ts'

const leastPatienceForRestore = 2_000
/** A silent drop is old by the time that it is noticed, so its overlay waits only for the immediate retry. */
const overlayAfterSilence = 200

/** What a connection needs of whoever talks on it. */
interface Listener {
  received(message: ServerMessage): void
  /** The server is to be asked where the player is. */
  ask(question: Question): void
  socketEnded(): void
  /** No socket will come soon. */
  halted(): void
  seq(): number
  countdownEndsAt(): LocalTime | undefined
}

const socketsOf = (state: ConnectionState): Socket[] =>
  [state.name === 'restoring' ? state.retired : undefined, 'socket' in state ? state.socket : undefined].filter(
    (socket) => socket !== undefined,
  )

/** Keeps a socket open. It turns what happens into events for `transition`, and does what each new state calls for. */
export class Connection {
  state: ConnectionState = { name: 'idle' }
  readonly dialer: Dialer
  readonly heartbeat: Heartbeat
  private readonly overlay: Timer
  private asks = 0

  constructor(
    private readonly services: Services,
    private readonly listener: Listener,
  ) {
    this.overlay = new Timer(services.clock)
    this.heartbeat = new Heartbeat(services, {
      send: (message) => this.send(message),
      transport: () => this.socket?.transport?.(),
      died: (reason) => this.dropped(reason),
    })
    this.dialer = new Dialer(services, {
      opened: (socket, handshakeTook) => this.opened(socket, handshakeTook),
      received: (socket, message) => {
        if (socket === this.socket) listener.received(message)
      },
      closed: (socket) => {
        if (socket === this.socket) this.dropped(this.heartbeat.likelyReason)
      },
      turnedAway: (code) => {
        if (isFinal(code)) this.fail(code)
      },
      exhausted: () => this.fail('network'),
      hasFailed: () => this.is('failed'),
      countdownEndsAt: () => listener.countdownEndsAt(),
    })
  }

  get socket(): Socket | undefined {
    return 'socket' in this.state ? this.state.socket : undefined
  }

  get stalled(): boolean {
    return 'socket' in this.state && this.state.stalled
  }

  is(...names: State[]): boolean {
    return names.includes(this.state.name)
  }

  send(message: ClientMessage): void {
    this.socket?.send(message)
  }

  /** The only place where the state changes. */
  dispatch(event: ConnectionEvent): void {
    const before = this.state
    const state = transition(before, event)
    if (!state) throw new Error(`The client cannot take "${event.type}" while ${before.name}`)
    this.state = state

    for (const socket of socketsOf(before)) if (!socketsOf(state).includes(socket)) socket.close()
    if ('socket' in before && before.socket !== this.socket) {
      this.heartbeat.stop()
      this.listener.socketEnded()
    }
    const outage = outageIn(state)
    if (!outage || outage.shown) this.overlay.clear()
    else if (!outageIn(before)) this.beginOutage(outage)
    if (!this.is('reconnecting', 'suspect')) this.dialer.stop()
    if (this.is('idle', 'failed')) this.listener.halted()
    if (state.name !== before.name) this.services.trace({ kind: 'state', from: before.name, to: state.name })
  }

  start(reason?: DropReason): void {
    this.dispatch({ type: 'start', outage: this.newOutage(reason) })
    this.dialer.reset()
    this.dialer.dialNow()
  }

  stop(closing?: true): void {
    this.send({ type: 'goodbye', closing })
    this.dispatch({ type: 'stop' })
  }

  /** Tries at once, if there is anything to try. */
  hurry(): void {
    if (this.is('failed')) this.start()
    else if (this.is('reconnecting', 'suspect')) this.dialer.dialNow()
  }

  /** For whenever the player's place may have changed. A new socket asks by itself. */
  askAgain(): void {
    if (!this.socket) return
    const question = this.newQuestion()
    this.dispatch({ type: 'asked_again', question })
    this.listener.ask(question)
  }

  /** A command is overdue. */
  doubt(): void {
    this.heartbeat.missed()
    this.dispatch({ type: 'overdue', outage: this.newOutage('heartbeat_timeout') })
    this.dialer.dialNow()
  }

  redirected(node: string): void {
    this.dropped(undefined, this.dialer.redirectTo(node) ? 'now' : 'when_due')
  }

  dismissed(code: CloseCode): void {
    if (isFinal(code)) return this.fail(code)
    if (code === 'server_close' || code === 'heartbeat_timeout') return this.dropped(code)
    this.dropped('socket_error', code === 'superseded' ? undefined : 'when_due')
  }

  /** The first retry of an outage is immediate. Later ones keep their pace, however each socket ends. */
  dropped(reason: DropReason | undefined, retry: 'now' | 'when_due' = outageIn(this.state) ? 'when_due' : 'now'): void {
    if (reason) this.services.trace({ kind: 'drop', reason })
    this.dispatch({ type: 'dropped', outage: this.newOutage(reason) })
    this.dispatch({ type: 'retry' })
    if (retry === 'now') this.dialer.dialNow()
    else this.dialer.dialWhenDue()
  }

  private opened(socket: Socket, handshakeTook: Duration): void {
    const question = this.newQuestion()
    this.dispatch({ type: 'opened', socket, question })
    this.heartbeat.start(Math.max(leastPatienceForRestore, 2 * handshakeTook))
    this.listener.ask(question)
  }

  private fail(failure: Failure): void {
    this.dispatch({ type: 'failed', failure, outage: this.newOutage(undefined) })
  }

  private beginOutage({ since, reason }: OutageRecord): void {
    const { overlayAfter } = this.services.timing().reconnect
    const wait = reason === 'heartbeat_timeout' ? Math.min(overlayAfter, overlayAfterSilence) : overlayAfter
    this.overlay.set(since + wait, () => this.dispatch({ type: 'overlay_due' }))
    this.dialer.reset()
  }

  private newOutage(reason: DropReason | undefined): OutageRecord {
    return { since: this.services.clock.now(), reason, seq: this.listener.seq(), shown: false }
  }

  private newQuestion(): Question {
    return { ask: ++this.asks, sentAt: this.services.clock.now() }
  }
}
