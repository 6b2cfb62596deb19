import { type ClientMessage, type CloseCode, type DropReason, type DropReport, isFinal } from '@seatkeeper/protocol'
import type { Context } from './context.ts'
import { Conversation } from './conversation.ts'
import { Dialer, type Line } from './dialer.ts'
import { OutageRecord } from './outage.ts'
import type { Failure, State } from './snapshot.ts'
import { mayFollow } from './states.ts'

const leastPatienceForRestore = 2_000

/** The state machine: which socket is in use, and what to do when it fails. `Conversation` does the talking on it. */
export class Machine<View> {
  state: State = 'idle'
  failure: Failure | undefined
  outage: OutageRecord<View> | undefined
  readonly dialer: Dialer
  readonly conversation: Conversation<View>
  private line: Line | undefined
  /** A suspect socket stays open until its successor is seated, so that the server never sees the seat empty. */
  private retired: Line | undefined
  /** The nodes that it has been sent to since it was last placed. */
  private readonly redirects = new Set<string>()

  constructor(private readonly context: Context<View>) {
    this.conversation = new Conversation(context, this)
    this.dialer = new Dialer(context, {
      opened: (line) => this.opened(line),
      received: (line, message) => {
        if (line === this.line) this.conversation.receive(message)
      },
      closed: (line) => {
        if (line === this.line) this.dropped(this.conversation.heartbeat.likelyReason)
      },
      turnedAway: (code) => {
        if (isFinal(code)) this.fail(code)
      },
      exhausted: () => this.fail('network'),
      countdownEndsAt: () => this.conversation.countdownEndsAt(),
    })
  }

  get isOpen(): boolean {
    return this.line !== undefined
  }

  /** From `idle` or `failed`. */
  start(reason?: DropReason): void {
    this.failure = undefined
    this.beginOutage(reason)
    this.dialer.reset()
    this.enter('reconnecting')
    this.dialer.dialNow()
  }

  stop(closing?: true): void {
    this.send({ type: 'goodbye', closing })
    this.halt()
    this.forgetOutage()
    this.failure = undefined
    this.enter('idle')
  }

  /** Tries at once, if there is anything to try. */
  hurry(): void {
    if (this.state === 'failed') this.start()
    else if (this.state === 'reconnecting' || this.state === 'suspect') this.dialer.dialNow()
  }

  forgetOutage(): void {
    this.outage?.discard()
    this.outage = undefined
  }

  send(message: ClientMessage): void {
    this.line?.socket.send(message)
  }

  /** Stage 2 begins. Gives what the server should be told of the outage, if there is one. */
  restoring(): DropReport | undefined {
    this.dialer.stop()
    this.enter('restoring')
    return this.outage?.report(this.dialer.attempts)
  }

  /** The server has said where the player is. At a seat, stage 3 follows. */
  placed(atSeat: boolean): void {
    this.closeRetired()
    this.redirects.clear()
    this.dialer.node = this.line?.node
    if (atSeat) this.enter('syncing')
  }

  /** Nothing is missing, and nothing is overdue. */
  settled(view: View | undefined): void {
    this.dialer.stop()
    this.enter('restored')
    this.outage?.healed(view)
    this.outage = undefined
    this.enter('connected')
  }

  /** A command is overdue. */
  doubt(): void {
    this.beginOutage('heartbeat_timeout')
    this.enter('suspect')
    this.dialer.dialNow()
  }

  redirected(node: string): void {
    this.dialer.node = node
    // A dead owner is named again and again until its lease runs out.
    const retry = this.redirects.has(node) ? 'when_due' : 'now'
    this.redirects.add(node)
    this.dropped(undefined, retry)
  }

  dismissed(code: CloseCode): void {
    if (isFinal(code)) return this.fail(code)
    if (code === 'server_close' || code === 'heartbeat_timeout') return this.dropped(code)
    this.dropped('socket_error', code === 'superseded' ? undefined : 'when_due')
  }

  /** The first retry of an outage is immediate. Later ones keep their pace, however each socket ends. */
  dropped(reason: DropReason | undefined, retry: 'now' | 'when_due' = this.outage ? 'when_due' : 'now'): void {
    this.hangUp()
    if (reason) this.context.trace({ kind: 'drop', reason })
    this.beginOutage(reason)
    this.enter('disconnected')
    this.enter('reconnecting')
    if (retry === 'now') this.dialer.dialNow()
    else this.dialer.dialWhenDue()
  }

  private opened(line: Line): void {
    this.failure = undefined
    this.retired = this.line
    this.line = line
    if (this.retired) this.conversation.end()
    const handshake = this.context.clock.now() - line.dialledAt
    this.conversation.heartbeat.start(Math.max(leastPatienceForRestore, 2 * handshake))
    this.conversation.restore()
  }

  private beginOutage(reason: DropReason | undefined): void {
    if (this.outage) return
    this.outage = new OutageRecord(this.context, reason, this.conversation.seating.replica?.seq ?? 0)
    this.dialer.reset()
  }

  private fail(failure: Failure): void {
    this.halt()
    this.beginOutage(undefined)
    this.outage?.show()
    this.failure = failure
    this.enter('failed')
  }

  private halt(): void {
    this.hangUp()
    this.dialer.stop()
    this.conversation.requests.refuseAll()
  }

  private hangUp(): void {
    this.closeRetired()
    this.line?.socket.close()
    this.line = undefined
    this.conversation.end()
  }

  private closeRetired(): void {
    this.retired?.socket.close()
    this.retired = undefined
  }

  private enter(to: State): void {
    const from = this.state
    if (from === to) return
    if (!mayFollow(from, to)) throw new Error(`The client cannot go from ${from} to ${to}`)
    this.state = to
    this.context.trace({ kind: 'state', from, to })
  }
}
