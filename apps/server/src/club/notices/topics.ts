import type { Topic } from '@seatkeeper/api'
import { LRUCache } from 'lru-cache'
import type { PlayerConnection } from './notifier.ts'

const mostShared = 200

/** Each subscriber that is told asks again, so the telling is spread out: more subscribers hear later, and cost no more. */
export const tellEvery = 500
const toldAtOnce = 25

export const gatherChangesFor = 1_000

/** What many people read. It is computed once for each change, and its subscribers are told of the change. */
export class Topics {
  /** Tells the other nodes, when there are any. */
  relay: ((topic: Topic) => void) | undefined
  private readonly caches: { topic: Topic; cache: { clear(): void } }[] = []
  private readonly subscribers = new Map<PlayerConnection, Topic[]>()
  /** In the order in which they will be told. */
  private readonly behind = new Map<PlayerConnection, Set<Topic>>()
  private readonly gathered = new Set<Topic>()

  /** Gives `compute`, but with each answer shared until the topic changes. */
  shared<Key extends (string | number)[], Value>(topic: Topic, compute: (...key: Key) => Promise<Value>) {
    const cache = new LRUCache<string, Promise<Value>>({ max: mostShared })
    this.caches.push({ topic, cache })
    return (...key: Key): Promise<Value> => {
      const name = JSON.stringify(key)
      const known = cache.get(name)
      if (known) return known
      const value = compute(...key)
      cache.set(name, value)
      value.catch(() => cache.delete(name))
      return value
    }
  }

  /** Call it once the change is committed. */
  changed(...topics: Topic[]): void {
    for (const topic of topics) {
      this.expire(topic)
      this.relay?.(topic)
      // The lobby shows the next tournament.
      if (topic === 'tournaments') this.changedSoon('lobby')
    }
  }

  /** For what may change at every moment: the changes until the next `flush` count as one. */
  changedSoon(topic: Topic): void {
    this.gathered.add(topic)
  }

  flush(): void {
    const topics = [...this.gathered]
    this.gathered.clear()
    this.changed(...topics)
  }

  /** Acts on a change, on this node alone. */
  expire(changed: Topic): void {
    for (const { topic, cache } of this.caches) if (topic === changed) cache.clear()
    for (const [connection, topics] of this.subscribers) {
      if (topics.includes(changed)) this.behind.set(connection, (this.behind.get(connection) ?? new Set()).add(changed))
    }
  }

  subscribe(connection: PlayerConnection, topic: Topic | Topic[] | null): void {
    this.behind.delete(connection)
    if (topic && !connection.dropReason) this.subscribers.set(connection, [topic].flat())
    else this.subscribers.delete(connection)
  }

  tellSome(): void {
    for (const [connection, topics] of [...this.behind].slice(0, toldAtOnce)) {
      this.behind.delete(connection)
      for (const topic of topics)
        connection.send({ type: 'notice', notice: { type: 'changed', path: `/api/${topic}` } })
    }
  }
}
