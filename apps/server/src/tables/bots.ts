import { Worker } from 'node:worker_threads'
import type { HeartsMove, HeartsView } from '@seatkeeper/hearts'
import { chooseMove } from '@seatkeeper/hearts/bots'
import type { BotLevel, Duration } from '@seatkeeper/protocol'
import type { Context } from '../context.ts'
import { workerFile } from '../paths.ts'
import { quickRandom } from './random.ts'

export interface Search {
  view: HeartsView
  budget: Duration
}

/** The thread gives way to all other work, so on a full machine it may not run at all. */
const longestWait = 1_000

/**
 * Chooses bots' moves. `advanced` searches in a thread of its own: less when others wait for it, and not at all when
 * too many do. Then it plays as `intermediate`.
 */
export class Bots {
  private worker: Worker | undefined
  /** The thread answers in the order in which it was asked. */
  private readonly waiting: ((move?: HeartsMove) => void)[] = []

  constructor(private readonly context: Pick<Context, 'settings' | 'log'>) {}

  async choose(view: HeartsView, level: BotLevel): Promise<HeartsMove> {
    if (level !== 'advanced') return chooseMove(view, level, quickRandom)
    return (await this.search(view)) ?? chooseMove(view, 'intermediate', quickRandom)
  }

  async stop(): Promise<void> {
    await this.worker?.terminate()
  }

  private async search(view: HeartsView): Promise<HeartsMove | undefined> {
    const { searchTime, searchesWaiting } = this.context.settings.bots
    if (this.waiting.length >= searchesWaiting) return undefined
    this.worker ??= this.startWorker()
    this.worker.postMessage({ view, budget: searchTime / (this.waiting.length + 1) } satisfies Search)
    return new Promise((resolve) => {
      const timer = setTimeout(() => resolve(undefined), searchTime + longestWait)
      this.waiting.push((move) => {
        clearTimeout(timer)
        resolve(move)
      })
    })
  }

  private startWorker(): Worker {
    return new Worker(workerFile('search'))
      .on('message', (move: HeartsMove) => this.waiting.shift()?.(move))
      .on('error', (error) => this.context.log.error({ err: error }, "the advanced bot's thread failed"))
      .on('exit', () => {
        this.worker = undefined
        for (const giveUp of this.waiting.splice(0)) giveUp()
      })
  }
}
