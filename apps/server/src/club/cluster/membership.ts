import { EventEmitter } from 'node:events'
import type { Duration } from '@seatkeeper/protocol'
import { Lease, type LeasedNode, renewalsInOneLease } from '@seatkeeper/store'
import type { Pool } from 'pg'

/** This node's place among those that share the database. A server that runs alone is a cluster of one. */
export class Membership extends EventEmitter<{ replaced: [] }> {
  /** Those whose lease ran at the last renewal, by name. */
  live: LeasedNode[] = []
  readonly renewEvery: Duration
  private readonly lease: Lease
  private renewedAt = -Infinity
  private heldSince = -Infinity
  private standing: 'outside' | 'member' | 'leaving' = 'outside'

  constructor(
    pool: Pool,
    private readonly node: Pick<LeasedNode, 'id' | 'url'>,
    private readonly leaseLength: Duration,
  ) {
    super()
    this.lease = new Lease(pool, node, leaseLength)
    this.renewEvery = leaseLength / renewalsInOneLease
  }

  get isAlone(): boolean {
    return this.node.url === null
  }

  get isMember(): boolean {
    return this.standing !== 'outside'
  }

  get isDraining(): boolean {
    return this.standing === 'leaving' || this.live.some(({ id, draining }) => id === this.node.id && draining)
  }

  /** The others may have taken its tables by now. */
  get hasLapsed(): boolean {
    return performance.now() - this.renewedAt > this.leaseLength
  }

  /** After an outage of the database every lease has run out. The first node back must not take the rest for dead. */
  get mayJudgeOthers(): boolean {
    const heldFor = this.renewedAt - this.heldSince
    return this.isAlone || (!this.hasLapsed && heldFor >= this.leaseLength)
  }

  /** For jobs that one node does for all. Two may overlap for a moment, so such a job must be safe to repeat. */
  get leads(): boolean {
    return !this.hasLapsed && this.live[0]?.id === this.node.id
  }

  /** The other nodes that take tables. */
  get successors(): string[] {
    return this.live.filter(({ id, draining }) => id !== this.node.id && !draining).map(({ id }) => id)
  }

  async join(): Promise<void> {
    await this.lease.claim()
    this.standing = 'member'
    await this.renew()
  }

  async renew(): Promise<void> {
    if (!this.isMember) return
    const askedAt = performance.now()
    if (!(await this.lease.renew())) {
      this.standing = 'outside'
      return void this.emit('replaced')
    }
    if (this.hasLapsed) this.heldSince = askedAt
    this.renewedAt = askedAt
    await this.refresh()
    await this.lease.shortenImpossible(this.live)
  }

  async refresh(): Promise<void> {
    this.live = (await this.lease.readNodes()).filter(({ left }) => left > 0)
  }

  async beginLeaving(): Promise<void> {
    this.standing = 'leaving'
    await this.lease.markDraining()
    await this.refresh()
  }

  async leave(): Promise<void> {
    this.standing = 'outside'
    await this.lease.release()
  }
}
