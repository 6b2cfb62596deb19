import {
  type Duration,
  isRefusal,
  type MessageOf,
  type Notice,
  type Refusal,
  type ServerMessage,
} from '@seatkeeper/protocol'
import { Alarm } from './alarm.ts'
import type { Context } from './context.ts'
import { Countdown } from './countdown.ts'
import { Heartbeat } from './heartbeat.ts'
import type { Machine } from './machine.ts'
import { Requests } from './requests.ts'
import { Seating } from './seating.ts'
import { ServerClock } from './server-clock.ts'
import type { LocalTime } from './snapshot.ts'

type Message<Type extends ServerMessage['type']> = MessageOf<ServerMessage, Type>

/** All that is said on the socket in use. */
export class Conversation<View> {
  readonly heartbeat: Heartbeat
  readonly seating: Seating<View>
  readonly requests: Requests
  readonly serverClock = new ServerClock()
  readonly countdown = new Countdown()
  stalled = false
  latencies: readonly (Duration | null)[] = []
  private asked = { ask: 0, sentAt: 0 }
  /** For the answer to the restore or the command in flight. There is never one of each. */
  private readonly overdue: Alarm

  constructor(
    private readonly context: Context<View>,
    private readonly machine: Machine<View>,
  ) {
    const send = machine.send.bind(machine)
    this.heartbeat = new Heartbeat(context, { send, died: (reason) => machine.dropped(reason) })
    this.seating = new Seating(context, { send, caughtUp: () => this.caughtUp() })
    this.requests = new Requests(context)
    this.overdue = new Alarm(context.clock)
  }

  /** Whether the socket in use holds the seat. While a restore is unanswered, its catch-up will cover every step. */
  private get seated(): boolean {
    return this.machine.isOpen && this.machine.state !== 'restoring' && this.seating.replica !== undefined
  }

  countdownEndsAt(): LocalTime | undefined {
    const { replica } = this.seating
    return replica && this.countdown.endsAt((instant) => this.context.rules.awayLimits(replica.view, instant))
  }

  /** Asks where the player is: on a new socket, and whenever that may have changed. */
  restore(): void {
    if (!this.machine.isOpen) return
    const { clock, page } = this.context
    const report = this.machine.restoring()
    this.seating.replica?.interrupt()
    this.asked = { ask: this.asked.ask + 1, sentAt: clock.now() }
    const { ask } = this.asked
    this.machine.send({ type: 'restore', ask, ...this.seating.nextRestore(), hidden: page.isHidden(), report })
    this.awaitAnswer()
  }

  /** Sends whatever has been waiting for a connection, or for its turn. */
  proceed(): void {
    this.seating.leaveIfEnded()
    this.seating.save()
    const { outbox } = this.seating
    if (this.machine.state === 'suspect' && (this.stalled || outbox.sentAt === undefined)) this.settle()
    if (this.machine.state !== 'connected') return

    this.requests.sendUnsent((message) => this.machine.send(message))
    const command = this.seated ? outbox.takeNext() : undefined
    if (command) {
      this.machine.send({ type: 'command', command })
      this.context.trace({ kind: 'command', number: command.number })
      this.awaitAnswer()
    } else if (outbox.sentAt === undefined) this.overdue.clear()
  }

  /** The socket is no longer in use. */
  end(): void {
    this.heartbeat.stop()
    this.overdue.clear()
    this.requests.socketLost()
    this.seating.replica?.interrupt()
    this.seating.outbox.sentAt = undefined
    this.stalled = false
  }

  receive(message: ServerMessage): void {
    switch (message.type) {
      case 'restored':
        return this.restored(message)
      case 'redirect':
        return this.machine.redirected(message.node)
      case 'released':
        // An answer that is still to come is later news.
        if (this.machine.state === 'restoring') return
        this.seating.arrive(message.place)
        return this.caughtUp()
      case 'beat':
        return this.beatAnswered(message)
      case 'stalled':
        return this.setStalled(message.stalled)
      case 'step': {
        const { seq, at, events, confirms } = message
        if (this.seated) this.seating.replica?.receive({ seq, at, events })
        // The server's clock has been set, and every deadline is drawn by it.
        const drift = at - this.serverClock.instantOf(this.context.clock.now())
        if (Math.abs(drift) > this.context.timing().heartbeat.timeout) this.heartbeat.beat()
        if (confirms !== undefined) this.commandAnswered(confirms)
        return
      }
      case 'answer':
        return this.commandAnswered(message.number, message.client, message.refusal)
      case 'synced':
        if (this.seated) this.seating.replica?.catchUp(message.catchUp)
        return
      case 'reply':
        this.requests.settle(message.id, message.reply)
        if (!isRefusal(message.reply) && message.reply.table !== undefined) this.goTo(message.reply.table)
        return
      case 'notice':
        return this.notified(message.notice)
      case 'refused':
        // It names no message. Whichever went unanswered becomes overdue.
        return
      case 'bye':
        return this.machine.dismissed(message.code)
    }
  }

  private restored({ ask, serverTime, timing, place }: Message<'restored'>): void {
    if (ask !== this.asked.ask || this.machine.state !== 'restoring') return
    const { sentAt } = this.asked
    const atSeat = place.kind === 'seat'
    this.overdue.clear()
    this.context.adopt(timing)
    this.serverClock.sample(sentAt, this.context.clock.now(), serverTime)
    if (!atSeat || place.table !== this.seating.replica?.table) this.latencies = []
    this.seating.outbox.sentAt = undefined
    this.machine.placed(atSeat)
    this.seating.arrive(place)
    this.answered('restore', sentAt)
    if (!atSeat) return this.settle()
    this.requests.ticketEnded()
    // The table learns this seat's latency, and the seat learns the others'.
    this.heartbeat.beat()
  }

  private caughtUp(): void {
    if (this.machine.state === 'syncing') this.settle()
  }

  private settle(): void {
    this.machine.settled(this.seating.replica?.view)
  }

  private beatAnswered({ sentAt, serverTime, stalled, table }: Message<'beat'>): void {
    this.serverClock.sample(sentAt, this.context.clock.now(), serverTime)
    this.setStalled(stalled)
    // The step or the word that ended the seat was lost.
    if (this.seated && !table) this.restore()
    // Nothing else tells a page without a seat that the other tab has closed, or that the match is over.
    else if (this.machine.state === 'connected' && this.seating.mayGetSeatBack) this.restore()
    this.answered('beat', sentAt)
    if (!this.seated || !table) return
    if (String(table.latencies) !== String(this.latencies)) this.latencies = table.latencies
    this.seating.replica?.check(table)
  }

  private commandAnswered(number: number, client?: string, refusal?: Refusal): void {
    // The table is leaving its host, which cannot say whether the command was stored. The next host can.
    if (refusal?.refused === 'unavailable') return
    const settled = this.seating.outbox.settle(number, client)
    if (!settled) return
    if (refusal) this.context.emit({ type: 'refused', command: settled.command, refusal })
    if (refusal?.refused === 'not_seated') this.restore()
    this.answered('command', settled.sentAt)
  }

  private answered(to: 'beat' | 'command' | 'restore', sentAt: LocalTime): void {
    this.heartbeat.answered(to, sentAt)
    if (this.seated) this.countdown.answered(sentAt, this.serverClock.instantOf(sentAt))
  }

  private notified(notice: Notice): void {
    if (notice.type === 'seated' || notice.type === 'queue_closed') this.requests.ticketEnded()
    if (notice.type === 'seated') this.goTo(notice.table)
    this.context.emit({ type: 'notice', notice })
  }

  private goTo(table: string): void {
    if (this.seated && this.seating.replica?.table === table) return
    this.seating.table = table
    this.restore()
  }

  /** Nothing is overdue while the server waits for its database. */
  private setStalled(stalled: boolean): void {
    if (this.stalled === stalled) return
    this.stalled = stalled
    this.awaitAnswer()
  }

  private awaitAnswer(excused = false): void {
    const { machine, context, heartbeat } = this
    const restoring = machine.state === 'restoring'
    if (this.stalled || (!restoring && this.seating.outbox.sentAt === undefined)) return this.overdue.clear()
    // A socket that answers nothing is given up sooner than this, by its heartbeat.
    const patience = restoring ? context.timing().heartbeat.timeout + heartbeat.patience : heartbeat.patience
    this.overdue.set(context.clock.now() + patience, (late) => {
      if (late && !excused) this.awaitAnswer(true)
      else if (restoring) machine.dropped('heartbeat_timeout')
      else machine.doubt()
    })
  }
}
