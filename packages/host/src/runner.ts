import { type Cancel, type FaultCause, type Instant, isRefusal, type Refusal, refuse } from '@seatkeeper/protocol'
import {
  type BotTurn,
  decide,
  type GameTypes,
  type Input,
  nextDeadline,
  type Step,
  type TableState,
} from '@seatkeeper/table'
import { Audience, type Confirmation } from './audience.ts'
import { BotTurns } from './bot-turns.ts'
import { entryFor } from './entry.ts'
import type { Departure, HostOptions } from './seams.ts'
import type { Watchdog } from './watchdog.ts'

export type Outcome<G extends GameTypes> = Step<G> | Refusal | null

/** Gives the table an input, and resolves once its step, if it has one, is stored and sent. */
export type Take<G extends GameTypes> = (input: Input<G>, confirmation?: Confirmation) => Promise<Outcome<G>>

/** A job has the table to itself. It builds its input only then, because the jobs before it may change who sits where. */
type Job<G extends GameTypes> = (take: Take<G>) => Promise<void>

/** Runs one table: a queue of inputs, one timer, and one step in flight. */
export class Runner<G extends GameTypes> {
  readonly audience: Audience<G>
  private readonly bots: BotTurns<G>
  private readonly queue: { arrivedAt: Instant; job: Job<G> }[] = []
  /** A fault or a voiding. It goes before every deadline and every waiting input. */
  private urgent: Input<G> | undefined
  private cancelTimer: Cancel | undefined
  private running = false
  private departure: Departure | undefined

  constructor(
    private readonly options: HostOptions<G>,
    private readonly watchdog: Watchdog<G>,
    private readonly epoch: number,
    public state: TableState<G>,
    private readonly onGone: (why: Departure) => void,
  ) {
    this.audience = new Audience(options)
    this.bots = new BotTurns(options, { play: (turn, move) => this.playBot(turn, move), fail: (e) => this.fail(e) })
  }

  /** An input is judged at the time of its arrival, so waiting for the database costs its sender nothing. */
  enqueue(job: Job<G>): void {
    this.queue.push({ arrivedAt: this.watchdog.now(), job })
    this.wake()
  }

  submit(input: Input<G>): Promise<Outcome<G>> {
    return new Promise((resolve) => this.enqueue(async (take) => resolve(await take(input))))
  }

  fault(cause: FaultCause): void {
    this.urgent ??= { type: 'fault', cause }
    this.wake()
  }

  /** A table that throws is void, alone. */
  fail(error: unknown): void {
    this.options.observe({ type: 'error', table: this.state.board.id, error })
    this.urgent = { type: 'void', by: 'error', reason: String(error) }
    this.wake()
  }

  stop(why: Departure): void {
    if (this.departure) return
    this.departure = why
    this.cancelTimer?.()
    this.audience.dismiss()
    this.onGone(why)
    this.wake()
  }

  wake(): void {
    if (this.running) return
    this.running = true
    // Never in the caller's own stack, which may be in the middle of telling every table about a fault.
    void Promise.resolve().then(() => this.run())
  }

  private async run(): Promise<void> {
    this.cancelTimer?.()
    for (;;) {
      try {
        const turn = this.nextTurn()
        if (!turn) break
        await turn
      } catch (error) {
        this.fail(error)
      }
    }
    this.running = false
  }

  /** Starts the most urgent piece of work. When there is none, it sets the timer. */
  private nextTurn(): Promise<unknown> | undefined {
    const now = this.watchdog.now()
    if (this.departure) return this.runNextJob()
    if (this.watchdog.stalled) return undefined

    const { urgent } = this
    this.urgent = undefined
    if (urgent) return this.take(urgent, now)

    const time = this.queue[0]?.arrivedAt ?? now
    const deadline = nextDeadline(this.state.board, this.audience.latencies)
    if (deadline && deadline.at <= time) {
      return this.passDeadline(time, deadline.due === 'abandon' || deadline.due === 'free_seat')
    }
    const wakeAt = Math.min(this.bots.start(this.state, now), deadline?.at ?? Infinity)
    if (this.queue.length > 0) return this.runNextJob()
    if (wakeAt < Infinity) this.cancelTimer = this.options.clock.after(wakeAt - now, () => this.wake())
    return undefined
  }

  private runNextJob(): Promise<void> | undefined {
    const next = this.queue.shift()
    return next?.job((input, confirmation) => this.take(input, next.arrivedAt, confirmation))
  }

  private async passDeadline(time: Instant, isVerdict: boolean): Promise<void> {
    // An outage that has only just begun may be what keeps the player out. If so, a fault follows this wait.
    if (isVerdict) await this.watchdog.committer.commit()
    if (!this.urgent) await this.take({ type: 'deadline' }, time)
  }

  private async take(input: Input<G>, now: Instant, confirmation?: Confirmation): Promise<Outcome<G>> {
    if (this.departure) return refuse(this.departure === 'ended' ? 'no_such_table' : 'unavailable')
    const { game, random, observe } = this.options
    try {
      const step = decide(game, this.state, input, { now, random, latencies: this.audience.latencies })
      if (step === null || isRefusal(step)) return step
      const { entry, state } = entryFor(game, this.state, step, this.epoch)

      // Store before sending: a player must never see a card that a crash could take back.
      if (!(await this.watchdog.committer.commit(entry))) this.stop('fenced')
      if (this.departure) return refuse('unavailable')

      this.state = state
      this.audience.show(step, state, confirmation)
      observe({ type: 'step', step, state })
      if (state.board.phase.kind === 'ended') this.stop('ended')
      return step
    } catch (error) {
      this.fail(error)
      if (input.type === 'void') this.stop('broken')
      return refuse('server_error')
    }
  }

  private playBot({ seat, decision }: BotTurn, move: G['move']): void {
    this.enqueue(async (take) => {
      const outcome = await take({ type: 'bot_move', seat, decision, move })
      this.bots.finish(seat)
      // It would be asked again, and choose the same, for ever.
      if (isRefusal(outcome) && (outcome.refused === 'illegal_move' || outcome.refused === 'malformed')) {
        throw new Error(`The bot in seat ${seat} chose a move that was refused: ${outcome.detail}`)
      }
    })
  }
}
