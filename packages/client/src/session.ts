import {
  type Duration,
  isRefusal,
  type MessageOf,
  type Notice,
  type Refusal,
  type ServerMessage,
  seatedNotice,
} from '@seatkeeper/protocol'
import { Connection } from './connection.ts'
import { outageIn, type Question } from './connection-state.ts'
import { Countdown } from './countdown.ts'
import { Requests } from './requests.ts'
import { Seating } from './seating.ts'
import { ServerClock } from './server-clock.ts'
import type { Services } from './services.ts'
import type { LastKnown } from './snapshot.ts'
import { type LocalTime, Timer } from './timer.ts'

type Message<Type extends ServerMessage['type']> = MessageOf<ServerMessage, Type>

const mostReported = { attempts: 1e6, duration: 2e9 }

/** All that is said on the connection: finding the seat, catching up, and sending what waits. */
export class Session<View> {
  readonly connection: Connection
  readonly seating: Seating<View>
  readonly requests: Requests
  readonly serverClock = new ServerClock()
  readonly countdown = new Countdown()
  latencies: readonly (Duration | null)[] = []
  onlookers = 0
  /** For the answer to the restore or the command in flight. There is never one of each. */
  private readonly overdue: Timer

  constructor(private readonly services: Services<View>) {
    this.connection = new Connection(services, {
      received: (message) => this.receive(message),
      ask: (question) => this.sendRestore(question),
      socketEnded: () => this.socketEnded(),
      halted: () => this.requests.refuseAll(),
      seq: () => this.seating.replica?.seq ?? 0,
      countdownEndsAt: () => this.countdownEndsAt(),
    })
    this.seating = new Seating(services, {
      send: (message) => this.connection.send(message),
      caughtUp: () => this.caughtUp(),
    })
    this.requests = new Requests(services.page.id)
    this.overdue = new Timer(services.clock)
  }

  /** Whether the socket in use holds the seat. While a restore is unanswered, its catch-up will cover every step. */
  private get seated(): boolean {
    return this.connection.is('syncing', 'restored', 'connected', 'suspect') && this.seating.replica !== undefined
  }

  countdownEndsAt(): LocalTime | undefined {
    const place = this.seating.knownPlace()
    if (!('seq' in place)) return undefined
    return this.countdown.endsAt((instant) => this.services.rules.awayLimits(place.view, instant))
  }

  /** There is no replica, so the server will send the whole view, and nothing can be played on the old one. */
  resume({ place, heard }: LastKnown<View>): void {
    this.seating.assume(place)
    if (heard) {
      const sentAt = this.services.clock.now() - heard.ago
      this.serverClock.sample(sentAt, sentAt, heard.instant)
      this.countdown.answered(sentAt, heard.instant)
    }
    this.connection.start('network_change')
    this.connection.dispatch({ type: 'overlay_due' })
  }

  /** Sends whatever has been waiting for a connection, or for its turn. */
  proceed(): void {
    const { connection, seating } = this
    const { outbox } = seating
    seating.leaveIfEnded()
    seating.save()
    if (connection.is('suspect') && (connection.stalled || outbox.sentAt === undefined)) this.settle()
    if (!connection.is('connected')) return

    this.requests.sendUnsent((message) => connection.send(message))
    const command = this.seated ? outbox.takeNext() : undefined
    if (command) {
      connection.send({ type: 'command', command })
      this.services.trace({ kind: 'command', number: command.number })
      this.awaitAnswer()
    } else if (outbox.sentAt === undefined) this.overdue.clear()
  }

  private sendRestore({ ask, sentAt }: Question): void {
    const { connection, seating } = this
    const outage = outageIn(connection.state)
    const report = outage?.reason && {
      reason: outage.reason,
      attempts: Math.min(connection.dialer.attempts, mostReported.attempts),
      duration: Math.min(sentAt - outage.since, mostReported.duration),
    }
    seating.replica?.interrupt()
    connection.send({ type: 'restore', ask, ...seating.nextRestore(), hidden: this.services.page.isHidden(), report })
    this.awaitAnswer()
  }

  private socketEnded(): void {
    this.overdue.clear()
    this.requests.socketEnded()
    this.seating.replica?.interrupt()
    this.seating.outbox.sentAt = undefined
    this.services.emit({ type: 'socket_ended' })
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case 'restored':
        return this.restored(message)
      case 'redirect':
        return this.connection.redirected(message.node)
      case 'released':
        // An answer that is still to come is later news.
        if (this.connection.is('restoring')) return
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
        const drift = at - this.serverClock.instantOf(this.services.clock.now())
        if (Math.abs(drift) > this.services.timing().heartbeat.timeout) this.connection.heartbeat.beat()
        if (confirms !== undefined) this.commandAnswered(confirms)
        return
      }
      case 'answer':
        return this.commandAnswered(message.number, message.client, message.refusal)
      case 'synced':
        if (this.seated || this.connection.is('syncing')) this.seating.catchUp(message.catchUp)
        return
      case 'onlookers':
        this.onlookers = message.count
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
        return this.connection.dismissed(message.code)
    }
  }

  private restored({ ask, serverTime, timing, place }: Message<'restored'>): void {
    const { connection, seating, services } = this
    if (connection.state.name !== 'restoring' || connection.state.question.ask !== ask) return
    const { sentAt } = connection.state.question
    const atTable = place.kind === 'seat' || place.kind === 'onlooker'
    this.overdue.clear()
    services.adopt(timing)
    this.serverClock.sample(sentAt, services.clock.now(), serverTime)
    if (!atTable || place.table !== seating.replica?.table) this.latencies = []
    this.onlookers = 0
    seating.outbox.sentAt = undefined
    connection.dialer.placed()
    connection.dispatch({ type: 'placed', atTable })
    seating.arrive(place)
    this.answered('restore', sentAt)
    // At a seat, the table learns this seat's latency, and the seat learns the others'.
    if (atTable) connection.heartbeat.beat()
    else this.heal()
  }

  private caughtUp(): void {
    if (this.connection.is('syncing')) this.settle()
  }

  /** Nothing is missing, and nothing is overdue. */
  private settle(): void {
    this.connection.dispatch({ type: 'caught_up' })
    this.heal()
  }

  private heal(): void {
    const outage = outageIn(this.connection.state)
    if (outage?.reason) {
      const { shown, reason, seq: since } = outage
      const duration = this.services.clock.now() - outage.since
      this.services.emit({ type: 'reconnected', shown, reason, duration, since, view: this.seating.replica?.view })
    }
    this.connection.dispatch({ type: 'healed' })
  }

  private beatAnswered({ sentAt, serverTime, stalled, table }: Message<'beat'>): void {
    this.serverClock.sample(sentAt, this.services.clock.now(), serverTime)
    this.setStalled(stalled)
    // The step or the word that ended the seat was lost.
    if ((this.seated || this.connection.is('syncing')) && !table) this.connection.askAgain()
    // Nothing else tells a page without a seat that the other tab has closed, or that the match is over.
    else if (this.connection.is('connected') && this.seating.mayGetSeatBack) this.connection.askAgain()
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
    if (refusal) this.services.emit({ type: 'refused', command: settled.command, refusal })
    if (refusal?.refused === 'not_seated') this.connection.askAgain()
    this.answered('command', settled.sentAt)
  }

  private answered(to: 'beat' | 'command' | 'restore', sentAt: LocalTime): void {
    this.connection.heartbeat.answered(to, sentAt)
    if (this.seated) this.countdown.answered(sentAt, this.serverClock.instantOf(sentAt))
  }

  private notified(notice: Notice): void {
    const seated = seatedNotice.safeParse(notice).data
    if (seated) this.goTo(seated.table)
    this.services.emit({ type: 'notice', notice })
  }

  private goTo(table: string): void {
    if (this.seated && this.seating.replica?.table === table) return
    this.seating.table = table
    this.connection.askAgain()
  }

  /** Nothing is overdue while the server waits for its database. */
  private setStalled(stalled: boolean): void {
    if (this.connection.stalled === stalled) return
    this.connection.dispatch({ type: 'stalled', stalled })
    this.awaitAnswer()
  }

  private awaitAnswer(excused = false): void {
    const { connection, services } = this
    const { heartbeat } = connection
    const restoring = connection.is('restoring')
    if (connection.stalled || (!restoring && this.seating.outbox.sentAt === undefined)) return this.overdue.clear()
    // A socket that answers nothing is given up sooner than this, by its heartbeat.
    const patience = restoring ? services.timing().heartbeat.timeout + heartbeat.patience : heartbeat.patience
    this.overdue.set(services.clock.now() + patience, (late) => {
      if (late && !excused) this.awaitAnswer(true)
      else if (restoring) connection.dropped('heartbeat_timeout')
      else connection.doubt()
    })
  }
}
