import type { SharedRedis } from './redis.ts'

const secondsKept = { playing: 300, paused: 600 }

/** A sealed checkpoint, in base64. */
export interface HotCheckpoint {
  seq: number
  format: number
  sealed: string
}

/** Copies of the latest checkpoints. One that is missing or stale costs only time: the journal is the truth. */
export class HotCheckpoints {
  constructor(private readonly redis: SharedRedis) {}

  keep(table: string, checkpoint: HotCheckpoint, isPaused: boolean): void {
    const seconds = secondsKept[isPaused ? 'paused' : 'playing']
    this.redis.client.set(this.keyOf(table), JSON.stringify(checkpoint), 'EX', seconds).catch(() => {})
  }

  async read(table: string): Promise<HotCheckpoint | null> {
    return JSON.parse((await this.redis.client.get(this.keyOf(table))) ?? 'null')
  }

  private keyOf(table: string): string {
    return `${this.redis.prefix}:checkpoint:${table}`
  }
}
