import { setImmediate as nextTurn } from 'node:timers/promises'
import { BoundedQueue } from '@seatkeeper/store'
import type { Settings } from '../settings/schema.ts'

const mostQueriesWaiting = 4

/**
 * Where every request waits that is not a move. One is let in at each turn of the event loop, and only while few queries
 * wait, so a crowd stands here and not in front of the tables. It holds no place while it is being served.
 */
export class RequestQueue {
  private readonly line: BoundedQueue

  constructor(
    private readonly queries: BoundedQueue,
    { waitingRequests, requestWait }: Settings['limits'],
  ) {
    this.line = new BoundedQueue({ atOnce: 1, mostWaiting: waitingRequests, longestWait: requestWait })
  }

  get waiting(): number {
    return this.line.waiting
  }

  /** Throws `Busy` if it is not let in. */
  enter(callerGone: AbortSignal): Promise<void> {
    return this.line.run(async () => {
      await this.queries.untilFewerWaitThan(mostQueriesWaiting)
      await nextTurn()
    }, callerGone)
  }
}
