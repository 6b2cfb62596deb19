import type { Duration } from '@seatkeeper/protocol'
import PQueue from 'p-queue'

/** The work was not begun, so its caller may ask again. */
export class Busy extends Error {}

export interface Bounds {
  atOnce: number
  mostWaiting?: number
  longestWait?: Duration
}

/** Runs a few jobs at once, in order. A job that finds no room, waits too long or loses its caller throws `Busy`. */
export class BoundedQueue {
  private readonly queue: PQueue

  constructor(private readonly bounds: Bounds) {
    this.queue = new PQueue({ concurrency: bounds.atOnce })
  }

  get waiting(): number {
    return this.queue.size
  }

  untilFewerWaitThan(count: number): Promise<void> {
    return this.queue.onSizeLessThan(count)
  }

  async run<Result>(job: () => Promise<Result>, callerGone?: AbortSignal): Promise<Result> {
    const { mostWaiting = Infinity, longestWait } = this.bounds
    if (this.waiting >= mostWaiting || callerGone?.aborted) throw new Busy('The queue is full')

    const wait = new AbortController()
    const giveUp = () => wait.abort(new Busy('The wait for a turn was given up'))
    const timer = longestWait === undefined ? undefined : setTimeout(giveUp, longestWait)
    const stopWatching = () => {
      clearTimeout(timer)
      callerGone?.removeEventListener('abort', giveUp)
    }
    callerGone?.addEventListener('abort', giveUp)
    // A job that has begun is never given up: it would go on, with its place given to another.
    const begin = () => {
      stopWatching()
      return job()
    }
    return this.queue.add(begin, { signal: wait.signal }).finally(stopWatching)
  }
}
