import { type Duration, isRefusal, type Refusal, refuse } from '@seatkeeper/protocol'
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible'
import type { SharedRedis } from '../database/redis.ts'
import type { Api } from './api.ts'

/** So many uses for each key, such as an address, in a window of time. */
export class RateLimiter {
  constructor(
    private readonly counter: RateLimiterAbstract,
    private readonly uses: () => number,
  ) {}

  /** Says whether there was a use left. */
  take(key: string): Promise<boolean> {
    return this.limiter.consume(key).then(
      () => true,
      () => false,
    )
  }

  /**
   * Only a wrong guess spends a use, so any number of right ones may be on their way together. It looks again afterwards,
   * so that guesses which were sent all at once learn nothing past the limit.
   */
  async guess<Found>(key: string, tryIt: () => Promise<Found | Refusal>): Promise<Found | Refusal> {
    if (await this.isSpent(key)) return refuse('rate_limited')
    const found = await tryIt()
    if (isRefusal(found) && found.refused === 'rate_limited') return found
    const mayKnow = isRefusal(found) ? await this.take(key) : !(await this.isSpent(key))
    return mayKnow ? found : refuse('rate_limited')
  }

  /** The console can change a limit at any time. */
  private get limiter(): RateLimiterAbstract {
    this.counter.points = this.uses()
    return this.counter
  }

  private async isSpent(key: string): Promise<boolean> {
    return (await this.limiter.get(key))?.remainingPoints === 0
  }
}

/** Counted across the nodes, and on each by itself while Redis is away. */
export class RateLimits {
  constructor(
    private readonly usualWindow: Duration,
    private readonly redis?: SharedRedis,
  ) {}

  create(name: string, allowed: number | (() => number), window = this.usualWindow): RateLimiter {
    const { redis } = this
    const uses = typeof allowed === 'number' ? () => allowed : allowed
    const limit = { points: uses(), duration: Math.ceil(window / 1000) }
    const own = new RateLimiterMemory(limit)
    if (!redis) return new RateLimiter(own, uses)
    const shared = { keyPrefix: `${redis.prefix}:${name}`, storeClient: redis.client, insuranceLimiter: own }
    return new RateLimiter(new RateLimiterRedis({ ...limit, ...shared }), uses)
  }
}

/** It protects the node, so each counts for itself. */
export function limitRequests(api: Api, inOneMinute: number): void {
  const requests = new RateLimiter(new RateLimiterMemory({ points: inOneMinute, duration: 60 }), () => inOneMinute)
  api.addHook('onRequest', async ({ routeOptions, ip }, reply) => {
    if (!routeOptions.url?.startsWith('/api/') || (await requests.take(ip))) return undefined
    return reply.header('retry-after', 60).send(refuse('rate_limited'))
  })
}
