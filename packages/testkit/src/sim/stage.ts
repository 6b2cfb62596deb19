import type { Duration, Instant, Policy } from '@seatkeeper/protocol'
import type { GameTypes } from '@seatkeeper/table'
import { VirtualClock } from '../virtual-clock.ts'
import type { Coverage } from './coverage.ts'
import type { Dice } from './dice.ts'
import type { Subject } from './subject.ts'

export type PromiseName =
  | 'Nothing seen is lost'
  | 'Once'
  | 'Everyone converges'
  | 'The table moves'
  | 'Secrets stay'
  | 'Blame is fair'
  | 'Nothing throws'

export interface Violation {
  promise: PromiseName
  detail: string
}

/** What every part of one run shares. */
export class Stage<G extends GameTypes> {
  readonly clock = new VirtualClock()
  readonly lines: string[] = []
  /** Undefined unless the run is traced, so `log?.()` builds no text. */
  readonly log: ((who: string, text: string) => void) | undefined
  /** The first. It is recorded and not thrown, because the host would catch it. */
  violation: Violation | undefined
  tables = 0
  private readonly start: Instant = this.clock.now()

  constructor(
    readonly subject: Subject<G>,
    readonly dice: Dice,
    readonly policy: Policy,
    readonly coverage: Coverage,
    traced = false,
  ) {
    const write = (who: string, text: string) => {
      const seconds = ((this.clock.now() - this.start) / 1000).toFixed(3)
      if (!this.violation) this.lines.push(`${seconds.padStart(9)}  ${who.padEnd(9)} ${text}`)
    }
    this.log = traced ? write : undefined
  }

  fail(promise: PromiseName, detail: string): void {
    this.log?.('BROKEN', `${promise}: ${detail}`)
    this.violation ??= { promise, detail }
  }

  sleep(duration: Duration): Promise<void> {
    return new Promise((resolve) => this.clock.after(duration, resolve))
  }
}
