import { type Cancel, type Duration, wallClock } from '@seatkeeper/protocol'
import type { Log } from './log.ts'

/** Runs a job again and again, with a wait between two runs. Returns the way to stop, which waits for a run to end. */
export function repeat(name: string, wait: Duration, log: Log, job: () => Promise<unknown>): () => Promise<void> {
  let running: Promise<void> | undefined
  let failing = false
  let cancel: Cancel | undefined = wallClock.after(wait, start)

  function start(): void {
    running = run()
  }

  async function run(): Promise<void> {
    try {
      await job()
      failing = false
    } catch (error) {
      // An outage would otherwise fill the log.
      if (!failing) log.error({ err: error }, `${name} failed, and will be tried again`)
      failing = true
    }
    cancel &&= wallClock.after(wait, start)
  }

  return async () => {
    cancel?.()
    cancel = undefined
    await running
  }
}

type Job = [name: string, wait: Duration, run: () => Promise<unknown>]

/** What a node does again and again, from its start until it stops. */
export class Jobs {
  private readonly planned: Job[] = []
  private stoppers: (() => Promise<void>)[] = []

  constructor(
    private readonly log: Log,
    private readonly isLeader: () => boolean,
  ) {}

  repeat(...job: Job): void {
    this.planned.push(job)
  }

  /** On only one of the nodes that share the database. The job must be safe to run twice. */
  repeatOnLeader(...[name, wait, run]: Job): void {
    this.repeat(name, wait, async () => this.isLeader() && run())
  }

  start(): void {
    this.stoppers = this.planned.map(([name, wait, run]) => repeat(name, wait, this.log, run))
  }

  async stop(): Promise<void> {
    await Promise.all(this.stoppers.map((stop) => stop()))
  }
}
