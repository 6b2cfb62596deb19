import type { GameTypes, Step } from '@seatkeeper/table'

/** Replaying more steps than this would take more bytes than the whole view. */
export const defaultRingSize = 100

type Kept<G extends GameTypes> = [seq: number, at: number, events: Step<G>['events']]

/** A table's latest steps. Reading consumes nothing, so a catch-up that fails halfway can be asked for again. */
export class Ring<G extends GameTypes> {
  /** As JSON, which is smaller, and gives the collector nothing to walk. */
  private readonly steps: string[] = []

  constructor(private readonly size: number) {}

  push({ seq, at, events }: Step<G>): void {
    this.steps.push(JSON.stringify([seq, at, events] satisfies Kept<G>))
    if (this.steps.length > this.size) this.steps.shift()
  }

  /** Up to `count` of the latest steps, the oldest first. */
  latest(count: number): Step<G>[] {
    return (count > 0 ? this.steps.slice(-count) : []).map((text) => {
      const [seq, at, events]: Kept<G> = JSON.parse(text)
      return { seq, at, events, notes: [] }
    })
  }
}
