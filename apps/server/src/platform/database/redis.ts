import { createHmac, type KeyObject } from 'node:crypto'
import { Redis } from 'ioredis'
import type { Log } from '../process/log.ts'

const retryEvery = 1_000

/** Nothing waits for Redis: while it is away a command fails at once, and each user of it has another way. */
export interface SharedRedis {
  client: Redis
  /** A connection that listens can do nothing else. */
  subscriber: Redis
  /** Keeps installations that share one Redis apart. */
  prefix: string
  close(): void
}

export function connectRedis(url: string, key: KeyObject, log: Log): SharedRedis {
  const always = { retryStrategy: () => retryEvery, keepAlive: 5_000 }
  const client = new Redis(url, { ...always, enableOfflineQueue: false, maxRetriesPerRequest: 0, commandTimeout: 250 })
  const subscriber = new Redis(url, { ...always, enableOfflineQueue: false, autoResubscribe: false })

  let isAway = false
  client.on('error', ({ message }) => {
    if (!isAway) log.warn({ reason: message }, 'Redis is away: play goes on without it')
    isAway = true
  })
  client.on('ready', () => {
    if (isAway) log.info('Redis is back')
    isAway = false
  })
  subscriber.on('error', () => {})

  return {
    client,
    subscriber,
    prefix: `seatkeeper:${createHmac('sha256', key).update('redis').digest('hex').slice(0, 8)}`,
    close() {
      client.disconnect()
      subscriber.disconnect()
    },
  }
}
