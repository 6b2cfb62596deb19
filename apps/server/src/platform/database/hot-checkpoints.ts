import type { CachedCheckpoint, CheckpointCache } from '@seatkeeper/store'
import type { SharedRedis } from './redis.ts'

const secondsKept = { playing: 300, paused: 600 }

export class HotCheckpoints implements CheckpointCache {
  constructor(private readonly redis: SharedRedis) {}

  keep(table: string, checkpoint: CachedCheckpoint, isPaused: boolean): void {
    const seconds = secondsKept[isPaused ? 'paused' : 'playing']
    this.redis.client.set(this.keyOf(table), JSON.stringify(checkpoint), 'EX', seconds).catch(() => {})
  }

  async read(table: string): Promise<CachedCheckpoint | null> {
    return JSON.parse((await this.redis.client.get(this.keyOf(table))) ?? 'null')
  }

  private keyOf(table: string): string {
    return `${this.redis.prefix}:checkpoint:${table}`
  }
}
