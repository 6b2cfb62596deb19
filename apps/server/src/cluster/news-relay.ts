import { createAdapter } from '@socket.io/redis-adapter'
import type { Redis } from 'ioredis'
import type { Server } from 'socket.io'
import type { News, Notifier } from '../sockets/notifier.ts'
import type { SharedRedis } from './redis.ts'

/** The adapter catches none of its commands, and one that failed would end the process. */
function forgiving(redis: Redis): Redis {
  return new Proxy(redis, {
    get(target, name) {
      const member: unknown = Reflect.get(target, name)
      if (typeof member !== 'function') return member
      return (...args: unknown[]) => {
        const result: unknown = member.apply(target, args)
        return result instanceof Promise ? result.catch(() => {}) : result
      }
    },
  })
}

/** Passes notices between nodes, through Socket.IO's own adapter. */
export function relayNews(io: Server, notifier: Notifier, { client, subscriber, prefix }: SharedRedis): void {
  io.adapter(createAdapter(forgiving(client), forgiving(subscriber), { key: prefix }))
  io.on('news', (news: News) => notifier.deliver(news))
  notifier.relay = (news) => io.serverSideEmit('news', news)
}
