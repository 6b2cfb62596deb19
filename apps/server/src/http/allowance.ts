import type { Duration } from '@seatkeeper/protocol'
import { RateLimiterMemory } from 'rate-limiter-flexible'

/** So many uses for each key, such as an address, in a window of time. */
export class Allowance {
  private readonly limiter: RateLimiterMemory

  constructor(uses: number, window: Duration) {
    this.limiter = new RateLimiterMemory({ points: uses, duration: window / 1000 })
  }

  /** Says whether there was a use left. */
  take(key: string): Promise<boolean> {
    return this.limiter.consume(key).then(
      () => true,
      () => false,
    )
  }

  async giveBack(key: string): Promise<void> {
    await this.limiter.reward(key)
  }
}
