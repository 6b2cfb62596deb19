import type { GameTypes, Step } from '@seatkeeper/table'

/** A table's latest steps. Reading consumes nothing, so a catch-up that fails halfway can be asked for again. */
export class Ring<G extends GameTypes> {
  private readonly steps: Step<G>[] = []

  constructor(private readonly size: number) {}

  push({ seq, at, events }: Step<G>): void {
    this.steps.push({ seq, at, events, notes: [] })
    if (this.steps.length > this.size) this.steps.shift()
  }

  /** Up to `count` of the latest steps, the oldest first. */
  latest(count: number): Step<G>[] {
    return count > 0 ? this.steps.slice(-count) : []
  }
}
