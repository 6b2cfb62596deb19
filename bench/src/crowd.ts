import { randomInt } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import type { Duration } from '@seatkeeper/protocol'
import pMap from 'p-map'
import type { OpenTable } from './contender.ts'
import { movesInHand, Table } from './table.ts'

const fullPace = 1_000
/** Seating is not measured, and a slow server never ends it while those who are seated play at full pace. */
const seatingPace = 5_000
/** So that no table keeps in step with a timer of the server's. */
const jitter = 50
const seatedAtOnce = 100

/** Tables that each make one move a second. */
export class Crowd {
  readonly tables: Table[] = []
  latencies: Duration[] = []
  private moveEvery = fullPace

  constructor(
    private readonly openTable: OpenTable,
    private readonly urls: string[],
  ) {}

  /** Each starts `warmUp` moves past its own point in a hand, so that deals are spread out as in life. */
  async growTo(count: number, warmUp = 0): Promise<void> {
    const open = () => Table.open(this.openTable, this.urls)
    const start = async (table: Table) => {
      await table.playQuickly(warmUp + randomInt(movesInHand))
      table.onMove = (latency) => this.latencies.push(latency)
      this.tables.push(table)
      this.tickAt(table, performance.now() + randomInt(fullPace))
    }
    this.moveEvery = seatingPace
    // In turns, since moves go first: a server full of hurried ones would tell newcomers that it is busy.
    while (this.tables.length < count) {
      const length = Math.min(seatedAtOnce, count - this.tables.length)
      await pMap(await pMap(Array.from({ length }), open, { concurrency: 15 }), start)
    }
    this.moveEvery = fullPace
    await delay(seatingPace)
  }

  /** Says, when asked later, whether every table has moved since now, and has its four players. */
  allMoveAgain(): () => boolean {
    const before = this.tables.map(({ moves }) => moves)
    return () => this.isSeated() && this.tables.every(({ moves }, index) => moves > (before[index] ?? 0))
  }

  isSeated(): boolean {
    return this.tables.every(({ seats }) => seats.every((seat) => seat.isPlayable()))
  }

  private tickAt(table: Table, due: number): void {
    setTimeout(
      () => {
        table.move()
        const late = performance.now() - due
        this.tickAt(
          table,
          due + randomInt(-jitter, jitter + 1) + this.moveEvery * Math.max(1, Math.ceil(late / this.moveEvery)),
        )
      },
      Math.max(0, due - performance.now()),
    )
  }
}
