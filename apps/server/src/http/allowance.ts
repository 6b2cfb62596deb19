import { refuse } from '@seatkeeper/protocol'
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible'
import type { Context } from '../context.ts'
import type { Api } from './api.ts'

/** So many uses for each key, such as an address, in a window of time. */
export class Allowance {
  constructor(private readonly limiter: RateLimiterAbstract) {}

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

/** Counted across the nodes, and on each by itself while Redis is away. */
export function sharedAllowance(
  { settings, redis }: Context,
  name: string,
  uses: number,
  window = settings.limits.window,
): Allowance {
  const limit = { points: uses, duration: Math.ceil(window / 1000) }
  const own = new RateLimiterMemory(limit)
  if (!redis) return new Allowance(own)
  const keyPrefix = `${redis.prefix}:${name}`
  return new Allowance(new RateLimiterRedis({ ...limit, keyPrefix, storeClient: redis.client, insuranceLimiter: own }))
}

/** It protects the node, so each counts for itself. */
export function limitRequests(api: Api, inOneMinute: number): void {
  const requests = new Allowance(new RateLimiterMemory({ points: inOneMinute, duration: 60 }))
  api.addHook('onRequest', async ({ routeOptions, ip }, reply) => {
    if (!routeOptions.url?.startsWith('/api/') || (await requests.take(ip))) return undefined
    return reply.header('retry-after', 60).send(refuse('rate_limited'))
  })
}
