import type { Duration } from '@seatkeeper/protocol'
import type { Handover } from './cluster/handover.ts'
import type { Membership } from './cluster/membership.ts'
import type { Context } from './context.ts'
import { repeat } from './repeat.ts'
import type { Effects } from './tables/effects.ts'
import type { Owner } from './tables/owner.ts'

const adoptStraysEvery = 5_000

type Job = [name: string, wait: Duration, run: () => Promise<unknown>]

/** The order in which a node starts and stops, and the jobs that it runs in between. */
export class Lifecycle {
  private readonly planned: Job[] = []
  private readonly stoppers: (() => Promise<void>)[] = []

  constructor(
    private readonly context: Context,
    private readonly parts: { membership: Membership; handover: Handover; owner: Owner; effects: Effects },
  ) {}

  /** Plans a job that runs on this node from its start until it stops. */
  repeat(...job: Job): void {
    this.planned.push(job)
  }

  /** The same, on only one of the nodes that share the database. The job must be safe to run twice. */
  repeatOnLeader(...[name, wait, run]: Job): void {
    this.repeat(name, wait, async () => this.parts.membership.leads && run())
  }

  /** Takes the lease, finishes what the last run left undone, and takes up its tables. */
  async start(): Promise<void> {
    const { membership, handover, owner, effects } = this.parts
    await membership.join()
    this.run(['renewing the lease', membership.renewEvery, () => membership.renew()])
    await effects.drain()
    await owner.adoption.sweep('restart')
    await handover.rescueOrphans()

    this.repeat('adopting tables', adoptStraysEvery, () => owner.adoption.tidy())
    if (!membership.isAlone) {
      this.repeat('handing tables over', membership.renewEvery / 2, async () => {
        await handover.rescueOrphans()
        if (membership.isDraining) await handover.drain()
      })
    }
    for (const job of this.planned) this.run(job)
  }

  /** Whatever cannot be handed over is adopted once the lease is gone, or at the next start. */
  async stop(): Promise<void> {
    const { membership, handover, owner, effects } = this.parts
    const tolerate = (err: unknown) => this.context.log.warn({ err }, 'stopping without a word to the database')
    await Promise.all(this.stoppers.map((stop) => stop()))
    if (membership.isMember && !membership.isAlone) {
      await membership
        .beginLeaving()
        .then(() => handover.drain())
        .catch(tolerate)
    }
    await owner.stop()
    await effects.stop()
    await membership.leave().catch(tolerate)
  }

  private run([name, wait, run]: Job): void {
    this.stoppers.push(repeat(name, wait, this.context.log, run))
  }
}
