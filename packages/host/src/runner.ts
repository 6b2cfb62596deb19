import {
  type Cancel,
  type Duration,
  type FaultCause,
  type Instant,
  isRefusal,
  type Refusal,
  refuse,
} from '@seatkeeper/protocol'
import type { Game } from '@seatkeeper/table'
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
import type { Commit } from './committer.ts'
import { entryFor } from './entry.ts'
import { Gallery } from './gallery.ts'
import type { OutageDetector } from './outages.ts'
import type { Departure, TableOptions } from './seams.ts'
import { type Entry, RefusedEntry } from './store.ts'
import type { Watchdog } from './watchdog.ts'

export type Outcome<G extends GameTypes> = Step<G> | Refusal | null

/** Gives the table an input, and resolves once its step, if it has one, is stored and sent. */
export type Take<G extends GameTypes> = (input: Input<G>, confirmation?: Confirmation) => Promise<Outcome<G>>

/** A job has the table to itself. It builds its input only then, because the jobs before it may change who sits where. */
type Job<G extends GameTypes> = (take: Take<G>) => Promise<void>

const lookAgainAfter = 250
const resendRefusedAfter = 1_000

/** Runs one table: a queue of inputs, one timer, and one step in flight. */
export class Runner<G extends GameTypes> {
  readonly audience: Audience<G>
  readonly gallery: Gallery<G>
  lastFaultAt: Instant
  /** Set while the store refuses the step in flight. */
  setAside: RefusedEntry | undefined
  private readonly bots: BotTurns<G>
  private readonly queue: { arrivedAt: Instant; job: Job<G> }[] = []
  /** A fault or a voiding. It goes before every deadline and every waiting input. */
  private urgent: Input<G> | undefined
  private cancelTimer: Cancel | undefined
  private running = false
  private departure: Departure | undefined

  constructor(
    private readonly options: TableOptions<G>,
    private readonly watchdog: Watchdog<G>,
    private readonly outages: OutageDetector,
    private readonly epoch: number,
    public state: TableState<G>,
    private readonly onGone: (why: Departure) => void,
  ) {
    this.lastFaultAt = options.clock.now()
    this.audience = new Audience(options)
    this.gallery = new Gallery(options, (message) => this.audience.tell(message))
    this.bots = new BotTurns(options, { play: (...chosen) => this.playBot(...chosen), fail: (e) => this.fail(e) })
  }

  get game(): Game<G> {
    return this.options.game
  }

  /** An input is judged at the time of its arrival, so waiting for the database costs its sender nothing. */
  enqueue(job: Job<G>): void {
    this.queue.push({ arrivedAt: this.watchdog.now(), job })
    this.wake()
  }

  submit(input: Input<G>): Promise<Outcome<G>> {
    if (!this.setAside) return new Promise((resolve) => this.enqueue(async (take) => resolve(await take(input))))
    if (input.type !== 'void') return Promise.resolve(refuse('unavailable'))
    this.urgent = input
    return new Promise((resolve) => this.enqueue(async () => resolve(null)))
  }

  fault(cause: FaultCause, isCutOff?: boolean): void {
    this.lastFaultAt = this.options.clock.now()
    this.urgent ??= { type: 'fault', cause, isCutOff }
    // The clock may have been set back since they arrived.
    for (const waiting of this.queue) waiting.arrivedAt = Math.min(waiting.arrivedAt, this.lastFaultAt)
    this.wake()
  }

  /** A table that throws is void, alone. */
  fail(error: unknown): void {
    this.options.observe({ type: 'error', table: this.state.board.id, error })
    this.urgent = { type: 'void', by: 'error', reason: String(error) }
    this.wake()
  }

  /** Everyone at the table is sent to its heir, if that is known. */
  stop(why: Departure, heir?: string): void {
    if (this.departure) return
    this.departure = why
    this.cancelTimer?.()
    if (heir !== undefined) this.audience.tell({ type: 'redirect', node: heir })
    this.audience.dismiss()
    this.gallery.dismiss(heir)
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
      const isVerdict = deadline.due === 'abandon' || deadline.due === 'free_seat'
      const mayWait = isVerdict && now - deadline.at < this.options.policy.heartbeat.timeout
      return mayWait && this.outages.suspects(this, now)
        ? this.sleep(lookAgainAfter)
        : this.passDeadline(time, isVerdict)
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
    const { game, fixedRandom, observe } = this.options
    try {
      const random = fixedRandom?.(this.state.board, this.state.game) ?? this.options.random
      const { latencies, lines } = this.audience
      const step = decide(game, this.state, input, { now, random, latencies, lines })
      if (step === null || isRefusal(step)) return step
      const { entry, state } = entryFor(game, this.state, step, this.epoch)

      // Store before sending: a player must never see a card that a crash could take back.
      let commit = await this.watchdog.committer.commit(entry)
      if (commit instanceof RefusedEntry && input.type !== 'void') commit = await this.keepSending(entry, commit)
      if (commit instanceof RefusedEntry && this.urgent?.type !== 'void' && !this.departure) throw commit
      if (commit === false) this.stop('fenced')
      if (commit !== true || this.departure) return refuse('unavailable')

      this.state = state
      this.audience.show(step, state, confirmation)
      this.gallery.show(step, state)
      observe({ type: 'step', step, state })
      if (state.board.phase.kind === 'ended') this.stop('ended')
      return step
    } catch (error) {
      this.fail(error)
      // The last step may have been stored before the game threw in showing it.
      if (this.state.board.phase.kind === 'ended') this.stop('ended')
      if (input.type === 'void') this.stop('broken')
      return refuse('server_error')
    }
  }

  /** Sets this table alone aside, until its step is stored, a moderator voids it, or the time is up. */
  private async keepSending(entry: Entry<G>, refusal: RefusedEntry): Promise<Commit> {
    const { observe, policy } = this.options
    this.setAside = refusal
    observe({ type: 'set_aside', table: entry.table, error: refusal })
    this.audience.tell({ type: 'stalled', stalled: true })
    let commit: Commit = refusal
    for (let waited = 0; waited < policy.faults.setAsideFor; waited += resendRefusedAfter) {
      await this.sleep(resendRefusedAfter)
      if (this.departure || this.urgent?.type === 'void') break
      commit = await this.watchdog.committer.commit(entry)
      if (!(commit instanceof RefusedEntry)) break
    }
    this.setAside = undefined
    this.audience.tell({ type: 'stalled', stalled: false })
    if (commit === true) this.fault('database')
    return commit
  }

  private sleep(duration: Duration): Promise<void> {
    return new Promise((resolve) => this.options.clock.after(duration, resolve))
  }

  private playBot({ seat, decision }: BotTurn, move: G['move'], chosenIn: G['state']): void {
    this.enqueue(async (take) => {
      const outcome = await take({ type: 'bot_move', seat, decision, move })
      this.bots.finish(seat)
      // Where several seats move at once, another may just have taken what it chose. It is then asked again.
      if (this.state.game !== chosenIn) return
      // It would be asked again, and choose the same, for ever.
      if (isRefusal(outcome) && (outcome.refused === 'illegal_move' || outcome.refused === 'malformed')) {
        throw new Error(`The bot in seat ${seat} chose a move that was refused: ${outcome.detail}`)
      }
    })
  }
}
