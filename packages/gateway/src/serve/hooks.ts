import { once } from 'node:events'
import {
  type AbandonCause,
  type Cancel,
  type Duration,
  type Instant,
  steadyClock,
  wallClock,
} from '@seatkeeper/protocol'
import { BoundedQueue, type PendingEffects, type PendingStep, type StoreLog, type Write } from '@seatkeeper/store'
import type { Effect, SeatIndex } from '@seatkeeper/table'

interface Happening {
  /** The same if the hook is called again for it. */
  id: string
  table: string
  /** The game's id. */
  game: string
  at: Date
}

export interface Abandon extends Happening {
  player: string
  seat: SeatIndex
  cause: AbandonCause
}

export interface MatchResult extends Happening {
  /** By seat. `player` is null for a bot. Those who `left` are placed below all who stayed. */
  seats: { player: string | null; score: number; place: number; left: boolean }[]
}

export interface HookTools {
  /** Keeps SQL until the hook has returned. It then runs exactly once, in the transaction that marks the hook as done. */
  write: (text: string, values?: unknown[]) => void
  /** Aborted when the hook has taken 10 s, which counts as a throw. */
  signal: AbortSignal
}

/** A hook that throws or hangs, or that a crash interrupts, is called again. Once its return is stored, it never is. */
export interface Hooks {
  /** A player left a match, or stayed away too long. It is not called when a fault of the server may be to blame. */
  onAbandon?: (abandon: Abandon, tools: HookTools) => unknown
  /** A match was played to its end. */
  onResult?: (result: MatchResult, tools: HookTools) => unknown
}

const retryAfter = 2_000
const slowestRetry = 5 * 60_000
const longestCall = 10_000

function callHook(hooks: Hooks, step: PendingStep, effect: Effect, tools: HookTools): unknown {
  const { tableId: table, game, at } = step
  if (effect.type === 'abandon' && effect.kind !== 'excused') {
    const { account: player, seat, cause } = effect
    return hooks.onAbandon?.({ id: `${table}-abandon-${step.seq}`, table, game, at, player, seat, cause }, tools)
  }
  if (effect.type !== 'ended' || effect.ending.kind !== 'finished') return undefined
  const seats = effect.ending.standings.map(({ score, place }, seat) => {
    const human = effect.players.find((player) => player.seat === seat)
    return { player: human?.account ?? null, score, place, left: human !== undefined && human.status !== 'stayed' }
  })
  return hooks.onResult?.({ id: `${table}-result`, table, game, at, seats }, tools)
}

/** Calls the hooks for what is stored, one at a time. It holds no connection meanwhile, so a slow hook delays no move. */
export class HookCaller {
  private readonly passes = new BoundedQueue({ atOnce: 1 })
  /** The tables whose hook has failed. */
  private readonly failing = new Map<string, { wait: Duration; retryAt: Instant }>()
  private cancelRetry: Cancel | undefined
  private state: 'new' | 'running' | 'stopped' = 'new'

  constructor(
    private readonly pending: PendingEffects,
    private readonly hooks: Hooks,
    private readonly log: StoreLog,
  ) {}

  start(): void {
    this.state = 'running'
    this.wake()
  }

  wake(): void {
    if (this.passes.waiting > 0) return
    // The host reports a database that is away.
    this.passes.run(() => this.callAll()).catch(() => this.retrySoon())
  }

  /** Waits for the hook that is running. The rest are called at the next start. */
  async stop(): Promise<void> {
    this.state = 'stopped'
    this.cancelRetry?.()
    await this.passes.run(async () => {})
  }

  private retrySoon(): void {
    this.cancelRetry?.()
    if (this.state === 'running') this.cancelRetry = wallClock.after(retryAfter, () => this.wake())
  }

  /** A hook that fails holds back the later ones of its own table, and nobody else's. */
  private async callAll(): Promise<void> {
    const isHeldBack = (table: string) => (this.failing.get(table)?.retryAt ?? 0) > steadyClock.now()
    while (this.state === 'running') {
      const steps = await this.pending.oldest(['abandon', 'ended'], [...this.failing.keys()].filter(isHeldBack))
      if (steps.length === 0) break
      for (const step of steps) {
        if (this.state !== 'running' || isHeldBack(step.tableId)) continue
        await this.callFor(step).then(
          () => this.failing.delete(step.tableId),
          (error: unknown) => this.holdBack(step.tableId, error),
        )
      }
    }
    if (this.failing.size > 0) this.retrySoon()
  }

  private holdBack(table: string, err: unknown): void {
    const before = this.failing.get(table)
    const wait = before ? Math.min(2 * before.wait, slowestRetry) : retryAfter
    this.failing.set(table, { wait, retryAt: steadyClock.now() + wait })
    if (!before || wait === slowestRetry) this.log.error({ err, table }, 'a hook failed, and will be called again')
  }

  private async callFor(step: PendingStep): Promise<void> {
    const writes: Write[] = []
    const signal = AbortSignal.timeout(longestCall)
    const tools: HookTools = { write: (text, values) => void writes.push({ text, values }), signal }
    const overdue = once(signal, 'abort').then(() => Promise.reject(new Error(`It took over ${longestCall} ms`)))
    const callEach = async () => {
      for (const effect of step.effects) await callHook(this.hooks, step, effect, tools)
    }
    await Promise.race([callEach(), overdue])
    await this.pending.settle(step, writes)
  }
}
