import type { Instant } from '@seatkeeper/protocol'
import type { GameTypes, Pause, SeatIndex, Setup, Step, TableEvent } from '@seatkeeper/table'
import type { Span } from '../health.ts'
import type { Referee, Reveal } from '../subject.ts'

/** One person's time at a seat. */
export interface Sitter {
  account: string
  seat: SeatIndex
  seatedAt: Instant
  /** The step in which they lost the seat. */
  leftSeq: number
  hidden: boolean
  connected: boolean
  /** When they were dropped from a visible page, while that lasts. */
  droppedAt: Instant
  autoplayAt: Instant
  movedAt: Instant
  graced: boolean
}

/** The checks' own reading of one journal. It calls none of the table's code. `Infinity` stands for never. */
export class Chronicle<G extends GameTypes> {
  readonly steps: Step<G>[] = []
  /** By step: when it really happened, whatever the server's clock read. */
  readonly times: Instant[] = []
  readonly sitters = new Map<string, Sitter>()
  readonly pauses: (Span & { by: Pause['by'] })[] = []
  /** By step: what each seat should see after it. */
  readonly sights: string[][] = []
  /** By step: whether the table may be watched after it. */
  readonly isOpenToOnlookers: boolean[]
  readonly deals: { seq: number; reveals: (Reveal & { seq: number })[] }[] = []
  /** By seat: since when it has owed its decision, and the step of its last move. */
  owedSince: Instant[] = []
  readonly movedSeq: number[] = []
  readonly vacatedAt: Instant[] = []
  started = { seq: Infinity, at: Infinity, humans: 0 }
  /** A table that is given up has no step to say so. */
  ended: 'by_step' | 'given_up' | undefined
  movedAt: Instant = 0
  gracedAt: Instant = 0
  /** Clocks go back to the last step before an outage. */
  outageAt: Instant = 0

  constructor(
    readonly setup: Setup<G>,
    private readonly referee: Referee<G>,
    private readonly seats: number,
  ) {
    this.isOpenToOnlookers = [setup.code === null || setup.allowsOnlookers === true]
  }

  /** `Infinity` during a pause. */
  get resumedAt(): Instant {
    return this.pauses.at(-1)?.to ?? 0
  }

  get isAlone(): boolean {
    return this.setup.alone !== undefined && this.started.humans === 1
  }

  present(): Sitter[] {
    return [...this.sitters.values()].filter(({ leftSeq }) => leftSeq === Infinity)
  }

  sitterAt(seat: SeatIndex): Sitter | undefined {
    for (const sitter of this.sitters.values()) if (sitter.seat === seat && sitter.leftSeq === Infinity) return sitter
    return undefined
  }

  /** Tells of each event before it is taken in. */
  add(stored: Step<G>, at: Instant, tell: (event: TableEvent<G>) => void): void {
    const step = { ...stored, at }
    this.steps.push(stored)
    this.times[step.seq] = at
    this.sights[step.seq] = this.sights[step.seq - 1] ?? []
    this.isOpenToOnlookers[step.seq] = this.isOpenToOnlookers[step.seq - 1] === true
    for (const event of step.events) {
      tell(event)
      this.followTable(event, step)
      const sitter = 'seat' in event ? this.sitterAt(event.seat) : undefined
      if (sitter) followSitter(sitter, event, step)
    }
  }

  private followTable(event: TableEvent<G>, { seq, at }: Step<G>): void {
    const pause = this.pauses.at(-1)
    if ((event.type === 'paused' || event.type === 'resumed') && pause?.to === Infinity) pause.to = at
    if (event.type === 'paused') this.pauses.push({ from: at, to: Infinity, by: event.by })
    if (event.type === 'started') this.started = { seq, at, humans: this.present().length }
    if (event.type === 'abandoned' || event.type === 'kicked') this.vacatedAt[event.seat] = at
    if (event.type === 'timed') this.owedSince = this.owedSince.map((since) => Math.max(since, at))
    if (event.type === 'fault' && event.cause === 'outage') this.outageAt = at
    if (event.type === 'onlookers_allowed') this.isOpenToOnlookers[seq] = event.on
    if (event.type === 'ended') this.ended = 'by_step'
    if (event.type === 'graced') {
      this.gracedAt = at
      for (const sitter of this.present()) sitter.graced = true
    }
    if (event.type === 'seated') {
      const { account, seat } = event
      const fresh = {
        leftSeq: Infinity,
        hidden: false,
        connected: false,
        autoplayAt: Infinity,
        movedAt: 0,
        graced: false,
      }
      this.sitters.set(account, { ...fresh, account, seat, seatedAt: at, droppedAt: at })
    }
    if ('game' in event) this.followGame(event.game, event.type === 'dealt' ? null : event.seat, seq, at)
  }

  private followGame(event: G['event'], mover: SeatIndex | null, seq: number, at: Instant): void {
    if (mover === null) this.deals.push({ seq, reveals: [] })
    else this.movedSeq[mover] = seq
    for (const reveal of this.referee.follow(event, mover)) this.deals.at(-1)?.reveals.push({ ...reveal, seq })
    const owing = this.referee.owing()
    const sights: string[] = []
    for (let seat = 0; seat < this.seats; seat++) {
      const since = seat === mover ? at : Math.min(at, this.owedSince[seat] ?? Infinity)
      this.owedSince[seat] = owing.includes(seat) ? since : Infinity
      sights.push(this.referee.describe(seat))
    }
    this.sights[seq] = sights
    this.movedAt = at
  }
}

function followSitter(sitter: Sitter, event: TableEvent<GameTypes>, { seq, at }: Step<GameTypes>): void {
  if (event.type === 'connected' || event.type === 'dropped') sitter.connected = event.type === 'connected'
  if (event.type === 'connected') sitter.droppedAt = Infinity
  if (event.type === 'dropped' && !sitter.hidden) sitter.droppedAt = at
  if (event.type === 'background') sitter.hidden = event.on
  if (event.type === 'autoplay') sitter.autoplayAt = event.on ? at : Infinity
  if (event.type === 'moved') Object.assign(sitter, { movedAt: at, graced: false })
  if (event.type === 'abandoned' || event.type === 'kicked' || event.type === 'unseated') sitter.leftSeq = seq
}
