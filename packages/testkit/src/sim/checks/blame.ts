import type { Entry, Identity } from '@seatkeeper/host'
import type { Duration, Instant } from '@seatkeeper/protocol'
import type { GameTypes, TableEvent } from '@seatkeeper/table'
import { type Span, timeIn } from '../health.ts'
import type { Screen } from '../witness.ts'
import { type Check, type Evidence, slack } from './check.ts'
import type { Sitter } from './chronicle.ts'
import { wrongPenalty } from './penalty.ts'

type Abandoned = Extract<TableEvent<GameTypes>, { type: 'abandoned' }>

class Attendance {
  readonly disconnections: Span[] = []
  readonly autoplays: Span[] = []
  /** The socket that was last granted the seat. */
  socket: Identity | undefined
  heardAtSeat: Instant = 0
  heardOnSocket: Instant = 0
  heardAnywhere: Instant = 0
  askedToLeave = false
  abandons = 0
}

function begin(spans: Span[], from: Instant): void {
  const last = spans.at(-1)
  if (last?.to === Infinity) last.from = Math.min(last.from, from)
  else spans.push({ from, to: Infinity })
}

function end(spans: Span[], to: Instant): void {
  const last = spans.at(-1)
  if (last?.to === Infinity) last.to = to
}

/** Keeps its own account of each player's time away, from the sockets and from what was really done to the server. */
export class Blame<G extends GameTypes> implements Check<G> {
  private readonly attendances = new Map<string, Attendance>()
  private readonly pages = new Map<string, Screen>()
  private readonly limits

  constructor(private readonly evidence: Evidence<G>) {
    this.limits = evidence.stage.policy.modes[evidence.chronicle.setup.mode]
  }

  readonly sent: Check<G>['sent'] = (socket, message) => {
    if (message.type === 'restored' && message.place.kind === 'seat') this.of(socket.account).socket = socket
  }

  readonly heard: Check<G>['heard'] = (socket, message) => {
    const attendance = this.of(socket.account)
    attendance.heardOnSocket = this.evidence.stage.clock.now()
    attendance.heardAnywhere = attendance.heardOnSocket
    if (socket === attendance.socket) attendance.heardAtSeat = attendance.heardAnywhere
    if (message.type === 'command' && message.command.action.type === 'leave_match') attendance.askedToLeave = true
  }

  beaconHeard(account: string): void {
    this.of(account).heardAnywhere = this.evidence.stage.clock.now()
  }

  /** The time that a client shows as spent was really spent, while the server was well. */
  readonly shown: Check<G>['shown'] = (screen, event) => {
    this.pages.set(screen.page, screen)
    if (event.type !== 'step' || event.step.seq < this.evidence.chronicle.started.seq) return
    const at = this.evidence.chronicle.times[event.step.seq] ?? 0
    for (const [index, seat] of event.after.board.seats.entries()) {
      const before = event.before.board.seats[index]
      if (seat.kind !== 'human' || (before?.kind === 'human' && before.spent === seat.spent)) continue
      this.justify(`${seat.account} was charged ${seat.spent} ms`, seat.spent, this.away(seat.account), at)
    }
  }

  happening(event: TableEvent<G>, entry: Entry<G>): void {
    const { chronicle, health, stage } = this.evidence
    const { at } = entry.step
    const wasReal = health.everTroubled || (event.type === 'fault' && event.cause === 'outage' && this.mayBeOutage(at))
    if (event.type === 'fault' && !wasReal) this.fail('grace was given for a fault that never was')
    if (event.type === 'seated') begin(this.of(event.account).disconnections, at)
    const sitter = 'seat' in event ? chronicle.sitterAt(event.seat) : undefined
    if (!sitter) return
    const { disconnections, autoplays, heardAtSeat } = this.of(sitter.account)
    if (event.type === 'dropped') {
      const heard = Math.min(at, Math.max(heardAtSeat, disconnections.at(-1)?.to ?? 0))
      const silent = event.reason === 'heartbeat_timeout' ? heard : at
      begin(disconnections, sitter.hidden ? heard + stage.policy.presence.backgroundAllowance : silent)
    }
    if (event.type === 'connected') end(disconnections, at)
    if (event.type === 'autoplay') (event.on ? begin : end)(autoplays, at)
    if (event.type === 'expired') {
      const owed = [{ from: chronicle.owedSince[sitter.seat] ?? at, to: at }]
      this.justify(`the decision of ${sitter.account} expired`, this.limits.decision, owed, at)
    }
    if (event.type === 'stood_in' && sitter.autoplayAt === Infinity) {
      const hasExpired = at - (chronicle.owedSince[sitter.seat] ?? at) >= this.limits.decision
      const what = `the stand-in played for ${sitter.account}`
      if (!hasExpired) this.justify(what, stage.policy.standIn.after, disconnections.slice(-1), at)
    }
    if (event.type === 'abandoned') this.judge(sitter, event, entry)
  }

  /** Whoever stays away does abandon. */
  everySecond(): void {
    const { chronicle, health, stage } = this.evidence
    const { heartbeat, presence } = stage.policy
    const running = Math.max(chronicle.started.at, chronicle.gracedAt, chronicle.resumedAt, health.calmSince)
    for (const { account, seatedAt, hidden, autoplayAt } of chronicle.present()) {
      const silentSince = Math.max(running, seatedAt, this.of(account).heardAnywhere)
      const due = Math.min(
        silentSince + heartbeat.timeout + this.limits.disconnection + (hidden ? presence.backgroundAllowance : 0),
        Math.max(running, autoplayAt) + this.limits.total,
      )
      if (stage.clock.now() > due + slack + 2 * health.blur)
        this.fail(`${account} is past a limit, and has not abandoned`)
    }
  }

  /** A table's own outage takes two of its humans, and one who is still lost. What happens at the node's other table is not known here. */
  private mayBeOutage(at: Instant): boolean {
    const { chronicle, stage } = this.evidence
    const lost = chronicle
      .present()
      .filter(({ account }) => at - this.of(account).heardOnSocket >= stage.policy.presence.shownAfter - slack)
    return (lost.length > 0 && chronicle.present().length > 1) || stage.tables > 1
  }

  private judge(sitter: Sitter, { cause, kind }: Abandoned, { step: { at }, effects }: Entry<G>): void {
    const { chronicle, health, stage } = this.evidence
    const { account } = sitter
    const attendance = this.of(account)
    const { disconnections, autoplays } = attendance
    const what = `${account} abandoned by "${cause}"`
    if (cause === 'left' && !attendance.askedToLeave) this.fail(`${what}, and never asked to`)
    if (cause !== 'left' && chronicle.isAlone) this.fail(`${what}, and the match should have waited`)
    if (cause === 'total') this.justify(what, this.limits.total, this.away(account), at)
    if (cause === 'disconnection') this.justify(what, this.limits.disconnection, disconnections.slice(-1), at)
    const promised = this.pages.get(attendance.socket?.page ?? '')?.countdown() ?? 0
    if (cause !== 'left' && promised > slack + health.blur) this.fail(`${what}, with ${promised} ms on their countdown`)

    const acted = Math.max(sitter.movedAt, sitter.seatedAt)
    const wronged = health.faults.some(({ from }) => from > acted + health.blur && from + health.blur < at)
    const harmless = chronicle.setup.code !== null || chronicle.present().length < 2
    const due = cause !== 'left' && (wronged || sitter.graced) ? 'excused' : harmless ? 'harmless' : 'counted'
    if (kind !== due) this.fail(`${what}, which is ${due}, and was recorded as ${kind}`)

    const records = effects.filter((effect) => effect.type === 'abandon').filter((effect) => effect.account === account)
    if (records.length !== (attendance.abandons++ === 0 ? 1 : 0)) this.fail(`${what}, with ${records.length} records`)
    const wrong = records[0] && wrongPenalty(records[0], { kind: due, mode: chronicle.setup.mode, at }, stage.dice)
    if (wrong) this.fail(`${what}, and ${wrong}`)
    end(disconnections, at)
    end(autoplays, at)
  }

  stored({ step, effects }: Entry<G>): void {
    const isDue = step.events.some(({ type }) => type === 'abandoned')
    if (!isDue && effects.some(({ type }) => type === 'abandon'))
      this.fail(`step ${step.seq} penalises with no abandon`)
  }

  private justify(what: string, charged: Duration, spans: Span[], until: Instant): void {
    const { chronicle, health } = this.evidence
    const outside = [
      { from: 0, to: chronicle.started.at },
      { from: until, to: Infinity },
    ]
    const real = timeIn(spans, [...outside, ...health.faults, ...chronicle.pauses])
    if (charged > real + slack + 2 * health.blur) this.fail(`${what}, after only ${real} ms with the server well`)
  }

  private away(account: string): Span[] {
    const { disconnections, autoplays } = this.of(account)
    return [...disconnections, ...autoplays]
  }

  private of(account: string): Attendance {
    const attendance = this.attendances.get(account) ?? new Attendance()
    this.attendances.set(account, attendance)
    return attendance
  }

  private fail(detail: string): void {
    this.evidence.stage.fail('Blame is fair', detail)
  }
}
