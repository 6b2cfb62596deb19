import { Worker } from 'node:worker_threads'
import type { BotLevel, Duration } from '@seatkeeper/protocol'
import type { GameName } from '@seatkeeper/table'
import type { Log } from '../../platform/process/log.ts'
import { workerFile } from '../../platform/process/paths.ts'
import { quickRandom } from '../../platform/process/random.ts'
import type { Settings } from '../../platform/settings/schema.ts'
import type { GameCatalogue } from './catalogue.ts'

export interface Search {
  game: Partial<GameName>
  view: unknown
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
  private readonly waiting: ((move?: unknown) => void)[] = []

  constructor(
    private readonly games: GameCatalogue,
    private readonly settings: Settings['bots'],
    private readonly log: Log,
  ) {}

  async choose(
    view: unknown,
    level: BotLevel,
    { id, version }: Partial<GameName>,
    random = quickRandom,
  ): Promise<unknown> {
    const bots = this.games.botsOf({ id, version })
    if (!bots) throw new Error(`The game ${id} has no bots`)
    if (level !== 'advanced') return bots.choose(view, level, random)
    return (await this.search({ id, version }, view)) ?? bots.choose(view, 'intermediate', quickRandom)
  }

  async stop(): Promise<void> {
    await this.worker?.terminate()
  }

  private async search(game: Search['game'], view: unknown): Promise<unknown> {
    const { searchTime, searchesWaiting } = this.settings
    if (this.waiting.length >= searchesWaiting) return undefined
    this.worker ??= this.startWorker()
    this.worker.postMessage({ game, view, budget: searchTime / (this.waiting.length + 1) } satisfies Search)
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
      .on('message', (move: unknown) => this.waiting.shift()?.(move))
      .on('error', (error) => this.log.error({ err: error }, "the advanced bot's thread failed"))
      .on('exit', () => {
        this.worker = undefined
        for (const giveUp of this.waiting.splice(0)) giveUp()
      })
  }
}
