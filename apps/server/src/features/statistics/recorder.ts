import type { Level, Tally } from '@seatkeeper/api/admin'
import type { HostEvent } from '@seatkeeper/host'
import type { Duration, FaultCause, Instant, MessageOf } from '@seatkeeper/protocol'
import type { GameTypes, Step } from '@seatkeeper/table'
import type { Database } from '../../platform/database/storage.ts'

/** A client's own figures are cut to these, so that one client cannot flatten a chart. */
const believable = { attempts: 100, duration: 10 * 60_000 }

/** Every table reports the same fault. */
const sameFaultWithin = 5_000

interface Interval {
  tallies: Partial<Record<Tally, number>>
  slowest: Duration
}

/** Counts what happens on one node, and adds it to that node's row for each interval. */
export class Recorder {
  private readonly unstored = new Map<Instant, Interval>()
  private readonly unstoredFaults: { at: Date; cause: FaultCause }[] = []
  private readonly lastFault = new Map<FaultCause, Instant>()

  constructor(
    private readonly db: Database,
    private readonly node: string,
    private readonly every: Duration,
  ) {}

  onStep({ events }: Step<GameTypes>): void {
    for (const event of events) {
      if (event.type === 'background' && event.on) this.add('backgrounded')
      else if (event.type === 'fault' && event.cause === 'failover') this.onFault(event.cause)
    }
  }

  onRestore({ restore: { report, claim }, place }: MessageOf<HostEvent<GameTypes>, 'restore'>): void {
    // Sitting down for the first time is no resume.
    if (place?.kind === 'seat' && (report || claim === 'load')) {
      this.add(place.catchUp.by === 'replay' ? 'byReplay' : 'byView')
    }
    // An attempt that fails is among those that the client reports when one succeeds.
    if (!report || !place) return
    const duration = Math.min(report.duration, believable.duration)
    this.add('attempts', Math.max(1, Math.min(report.attempts, believable.attempts)))
    this.add('recoveries')
    this.add('recoveryTime', duration)
    const interval = this.current()
    interval.slowest = Math.max(interval.slowest, duration)
  }

  onFault(cause: FaultCause): void {
    const now = Date.now()
    if (Math.abs(now - (this.lastFault.get(cause) ?? 0)) < sameFaultWithin) return
    this.lastFault.set(cause, now)
    this.unstoredFaults.push({ at: new Date(now), cause })
  }

  /** What a database outage keeps from being stored waits for the next call. Calls must not overlap. */
  async store(levels: Record<Level, number>): Promise<void> {
    const { db, node } = this
    const now = this.intervalStart()
    this.current()
    for (const [start, interval] of this.unstored) {
      const counted = Object.entries(interval.tallies) as [Tally, number][]
      const increments = Object.fromEntries(counted.map(([name, increment]) => [name, { increment }]))
      const key = { at: new Date(start), node }
      const latest = { ...(start === now && levels), slowest: interval.slowest }
      await db.statistic.upsert({
        where: { at_node: key },
        create: { ...key, ...levels, ...latest, ...Object.fromEntries(counted) },
        update: { ...latest, ...increments },
      })
      // More may have been counted meanwhile.
      for (const [name, amount] of counted) interval.tallies[name] = (interval.tallies[name] ?? 0) - amount
      if (start < now) this.unstored.delete(start)
    }

    const faults = this.unstoredFaults.map((fault) => ({ ...fault, node }))
    if (faults.length > 0) await db.serverFault.createMany({ data: faults, skipDuplicates: true })
    this.unstoredFaults.splice(0, faults.length)
  }

  private intervalStart(): Instant {
    return Math.floor(Date.now() / this.every) * this.every
  }

  private current(): Interval {
    const start = this.intervalStart()
    const interval = this.unstored.get(start) ?? { tallies: {}, slowest: 0 }
    this.unstored.set(start, interval)
    return interval
  }

  private add(name: Tally, amount = 1): void {
    const { tallies } = this.current()
    tallies[name] = (tallies[name] ?? 0) + amount
  }
}
