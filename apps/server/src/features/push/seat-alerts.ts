import type { Alert } from '@seatkeeper/api/push'
import type { Cancel, Clock, Instant } from '@seatkeeper/protocol'
import {
  type Board,
  type GameTypes,
  inMatch,
  instantOf,
  isAlone,
  isUntimed,
  nextLimit,
  players,
} from '@seatkeeper/table'

export interface SeatAlert {
  /** The same for as long as it is the same news. */
  id: string
  account: string
  alert: Alert
  from: Instant
  until: Instant
}

const longestWarning = 30_000

/** What those who are not looking at a table must be told, if nothing else happens there. */
export function seatAlerts(board: Board<GameTypes>): SeatAlert[] {
  const { clock, rules, at } = board
  const alerts: SeatAlert[] = []
  if (clock.pause || !inMatch(board) || isUntimed(board)) return alerts
  for (const { seat, human } of players(board)) {
    const { account, background, presence, autoplaySince } = human
    if (!background && presence.kind === 'here') continue

    // Once a decision has expired the stand-in plays, and the turns after it are not worth a buzz each.
    const decision = board.decisions[seat]
    if (background && decision && autoplaySince === null) {
      const until = instantOf(clock, decision.since + rules.limits.decision, at)
      alerts.push({ id: `turn ${seat} ${decision.seq}`, account, alert: { kind: 'turn' }, from: at, until })
    }

    // A match that has one human waits for them.
    const limit = nextLimit(human, rules).time
    if (limit === Infinity || isAlone(board)) continue
    const until = instantOf(clock, limit, at)
    const from = until - Math.min(longestWarning, rules.limits.disconnection / 2)
    alerts.push({ id: `limit ${seat} ${limit}`, account, alert: { kind: 'seat_at_risk' }, from, until })
  }
  return alerts
}

/** Raises each alert once, at its time, unless a step has made it untrue by then. */
export class AlertTimers {
  private readonly tables = new Map<string, Map<string, Cancel>>()

  constructor(
    private readonly clock: Clock,
    private readonly raise: (alert: SeatAlert) => void,
  ) {}

  follow(table: string, alerts: SeatAlert[]): void {
    const before = this.tables.get(table)
    if (!before && alerts.length === 0) return
    const start = (alert: SeatAlert) => this.clock.after(alert.from - this.clock.now(), () => this.raise(alert))
    const timers = new Map(alerts.map((alert) => [alert.id, before?.get(alert.id) ?? start(alert)]))
    for (const [id, cancel] of before ?? []) if (!timers.has(id)) cancel()
    if (timers.size > 0) this.tables.set(table, timers)
    else this.tables.delete(table)
  }

  stop(): void {
    for (const table of this.tables.keys()) this.follow(table, [])
  }
}
