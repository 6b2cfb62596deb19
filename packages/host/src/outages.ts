import type { Duration, Instant, Policy } from '@seatkeeper/protocol'
import { type Board, type GameTypes, inMatch, players } from '@seatkeeper/table'

interface Listener {
  identity: { account: string; watch?: string }
  lastHeard: Instant
}

interface Table {
  state: { board: Board<GameTypes> }
  /** Losses up to then have had their grace, or came before the table. */
  lastFaultAt: Instant
  fault(cause: 'outage', isCutOff: boolean): void
}

/** By account, so that no one player's tabs can make an outage. Whoever was lost and is back already is in both. */
interface Survey {
  now: Instant
  lostAt: Map<string, Instant>
  reachable: Set<string>
}

/** For the pulse at which the last loss of a group is noticed. */
const margin = 1_000

/**
 * Notices a loss of connections that no one player can have caused, as when the proxy or the uplink fails. One from which
 * everybody is back within moments has harmed nobody, and passes unrecorded.
 */
export class OutageDetector {
  private readonly closedAt = new Map<string, Instant>()
  private lastFaultAt: Instant = -Infinity

  constructor(
    private readonly policy: Policy,
    private readonly connections: ReadonlySet<Listener>,
    private readonly tables: ReadonlyMap<string, Table>,
  ) {}

  /** `isLost` unless the page or the server chose to close it. */
  closed({ identity: { account, watch }, lastHeard }: Listener, isLost: boolean, now: Instant): void {
    if (watch !== undefined) return
    if (!isLost) this.closedAt.delete(account)
    else this.closedAt.set(account, now - lastHeard >= this.policy.heartbeat.timeout ? lastHeard : now)
  }

  /** A fault explains whatever was lost before it. */
  faultEnded(now: Instant): void {
    this.lastFaultAt = now
    this.closedAt.clear()
  }

  /** Gives grace wherever there is an outage, and says whether there was one. */
  check(now: Instant): boolean {
    const { heartbeat, presence } = this.policy
    // A close is given time to turn out to be a reload, or a tab whose `closing` is on its way.
    const survey = this.survey(now, heartbeat.timeout, presence.shownAfter)
    if (!survey) return false
    const nodeLostAt = this.whenNodeWasLost(survey) ?? -Infinity
    const hit = [...this.tables.values()].filter(
      (table) => table.lastFaultAt < nodeLostAt || this.isLost(table, survey),
    )
    if (hit.length === 0 && nodeLostAt === -Infinity) return false

    if (nodeLostAt > -Infinity) this.faultEnded(now)
    const heardLately = this.accountsHeardAfter(now - heartbeat.interval)
    for (const table of hit) {
      table.fault('outage', !players(table.state.board).some(({ human }) => heardLately.has(human.account)))
    }
    return true
  }

  /** Whether this may be an outage that is too young to be sure of. A verdict should then wait. */
  suspects(table: Table, now: Instant): boolean {
    const survey = this.survey(now, this.policy.heartbeat.interval, 0)
    // Whoever is back is waiting to play.
    for (const account of survey?.reachable ?? []) survey?.lostAt.delete(account)
    return survey !== undefined && (this.isLost(table, survey) || this.whenNodeWasLost(survey) !== undefined)
  }

  /** Undefined when too few are lost to matter, as nearly always. */
  private survey(now: Instant, silentFor: Duration, closedFor: Duration): Survey | undefined {
    // Those who were lost together become everyone at their table when an earlier leaver abandons.
    const horizon =
      now - Math.max(this.noticedWithin, ...Object.values(this.policy.modes).map(({ disconnection }) => disconnection))
    const lostAt = new Map<string, Instant>()
    for (const [account, at] of this.closedAt) {
      if (at < horizon) this.closedAt.delete(account)
      else lostAt.set(account, at)
    }
    for (const { identity, lastHeard } of this.listeners()) {
      if (lastHeard > now - silentFor || lastHeard < (lostAt.get(identity.account) ?? horizon)) continue
      lostAt.set(identity.account, lastHeard)
    }
    if (lostAt.size < 2) return undefined

    const reachable = this.accountsHeardAfter(now - silentFor)
    for (const [account, at] of lostAt) {
      if (at > now - closedFor) reachable.add(account)
      if (at > now - closedFor || at <= this.lastFaultAt) lostAt.delete(account)
    }
    return lostAt.size < 2 ? undefined : { now, lostAt, reachable }
  }

  /** From the first loss of a group until the last is noticed. */
  private get noticedWithin(): Duration {
    const { heartbeat, presence, faults } = this.policy
    return Math.max(heartbeat.timeout, presence.shownAfter) + faults.togetherWithin + margin
  }

  /** An onlooker's socket neither makes an outage nor prevents one. */
  private listeners(): Listener[] {
    return [...this.connections].filter(({ identity }) => identity.watch === undefined)
  }

  private accountsHeardAfter(instant: Instant): Set<string> {
    const accounts = new Set<string>()
    for (const { identity, lastHeard } of this.listeners()) if (lastHeard > instant) accounts.add(identity.account)
    return accounts
  }

  /** The last loss of a group that is more than half of the node. */
  private whenNodeWasLost({ now, lostAt, reachable }: Survey): Instant | undefined {
    const { togetherWithin, nodeOutageAtLeast } = this.policy.faults
    const recent = [...lostAt].filter(([, at]) => at >= now - this.noticedWithin)
    const stillLost = recent.filter(([account]) => !reachable.has(account)).length
    if (stillLost === 0) return undefined
    const enough = Math.max(nodeOutageAtLeast, Math.floor((stillLost + reachable.size) / 2) + 1)
    const times = recent.map(([, at]) => at).sort((a, b) => a - b)
    return times.find((last, index) => last - (times[index - enough + 1] ?? -Infinity) <= togetherWithin)
  }

  private isLost({ state: { board }, lastFaultAt }: Table, { lostAt, reachable }: Survey): boolean {
    const { togetherWithin, togetherAtLeast } = this.policy.faults
    const humans = players(board).map(({ human }) => human)
    if (!inMatch(board) || humans.every(({ account }) => reachable.has(account))) return false
    const times = humans.map(({ account, presence }) => {
      const saidClosing = presence.kind === 'disconnected' && presence.reason === 'page_closed'
      return saidClosing ? -Infinity : (lostAt.get(account) ?? -Infinity)
    })
    const from = Math.max(...times) - togetherWithin
    const together = humans.filter((_, index) => (times[index] ?? -Infinity) >= Math.max(from, lastFaultAt + 1))
    // A hidden page that had already gone silent neither makes an outage nor prevents one.
    const isEveryone = humans.every(
      (human) => together.includes(human) || (human.background && !reachable.has(human.account)),
    )
    return isEveryone && together.length >= togetherAtLeast && together.some(({ account }) => !reachable.has(account))
  }
}
