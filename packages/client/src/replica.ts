import { type CatchUp, type ClientMessage, hashView, type WireStep } from '@seatkeeper/protocol'
import type { Services } from './services.ts'
import { Timer } from './timer.ts'

const stepsBetweenDrawings = 10

export interface ReplicaOwner {
  send(message: ClientMessage): void
  /** The view is as the server last described it. */
  caughtUp(): void
}

interface Replay {
  steps: WireStep[]
  applied: number
  hash: string
  /** Live steps that arrived meanwhile. */
  later: WireStep[]
}

/** The client's copy of its seat's view, kept equal to the server's. */
export class Replica<View> {
  private readonly timer: Timer
  private replay: Replay | undefined
  /** What the server has been asked for. */
  private awaiting: 'steps' | 'view' | undefined
  private corrupt = false

  constructor(
    private readonly services: Services<View>,
    private readonly owner: ReplicaOwner,
    readonly table: string,
    public seq: number,
    public view: View,
  ) {
    this.timer = new Timer(services.clock)
  }

  /** The step from which the server may replay. Undefined when only the whole view will do. */
  get resumeFrom(): number | undefined {
    return this.corrupt ? undefined : this.seq
  }

  get isCurrent(): boolean {
    return !this.replay && !this.awaiting && !this.corrupt
  }

  /** The share of a replay that has been applied. */
  get progress(): number {
    return this.replay ? this.replay.applied / this.replay.steps.length : 0
  }

  catchUp(catchUp: CatchUp): void {
    // These are the steps that were asked for before the view was found to be wrong.
    if (catchUp.by === 'replay' && this.awaiting === 'view') return
    this.interrupt()
    const steps = catchUp.by === 'replay' ? catchUp.steps.filter(({ seq }) => seq > this.seq) : []
    this.services.trace({ kind: 'catch_up', by: catchUp.by, steps: steps.length })
    if (catchUp.by === 'replay') return this.applyBatch({ steps, applied: 0, hash: catchUp.hash, later: [] })
    this.seq = catchUp.seq
    this.view = catchUp.view as View
    this.corrupt = false
    this.services.trace({ kind: 'seq', seq: this.seq })
    this.owner.caughtUp()
  }

  receive(step: WireStep): void {
    if (this.replay) return void this.replay.later.push(step)
    if (step.seq <= this.seq || this.awaiting) return
    if (step.seq > this.seq + 1) return this.ask('gap')
    this.apply(step, true)
    if (this.corrupt) this.ask('hash')
  }

  /** Compares the view with a heartbeat's answer, which finds a lost last step, or a lost answer to `ask`. */
  check({ seq, hash }: { seq: number; hash: string }): void {
    if (this.replay) return
    if (seq > this.seq && !this.corrupt) this.ask('behind')
    else if (this.corrupt || hash !== hashView(this.view as object)) this.ask('hash')
  }

  /** The socket is gone, or a new catch-up is coming. Steps that have arrived are kept. */
  interrupt(): void {
    const { replay } = this
    this.timer.clear()
    this.replay = undefined
    this.awaiting = undefined
    if (replay) for (const step of [...replay.steps, ...replay.later]) this.apply(step, false)
  }

  private applyBatch(replay: Replay): void {
    const { clock, page } = this.services
    // A hidden page draws nothing, and its timers crawl.
    const size = page.isHidden() ? Infinity : stepsBetweenDrawings
    for (const step of replay.steps.slice(replay.applied, replay.applied + size)) this.apply(step, false)
    replay.applied += size
    this.replay = replay.applied < replay.steps.length ? replay : undefined
    if (this.replay) return this.timer.set(clock.now(), () => this.applyBatch(replay))

    if (this.corrupt || hashView(this.view as object) !== replay.hash) return this.ask('hash')
    for (const step of replay.later) this.receive(step)
    this.owner.caughtUp()
  }

  private apply(step: WireStep, live: boolean): void {
    if (this.corrupt || step.seq !== this.seq + 1) return
    const before = this.view
    try {
      this.view = this.services.rules.foldView(before, step)
    } catch {
      this.corrupt = true
      return
    }
    this.seq = step.seq
    this.services.emit({ type: 'step', step, before, after: this.view, live })
    this.services.trace({ kind: 'seq', seq: step.seq })
  }

  private ask(because: 'gap' | 'behind' | 'hash'): void {
    this.corrupt = because === 'hash'
    this.awaiting = this.corrupt ? 'view' : 'steps'
    this.services.trace({ kind: 'sync', because })
    this.owner.send({ type: 'sync', seq: this.resumeFrom })
  }
}
