import { randomInt } from 'node:crypto'
import { setTimeout as delay } from 'node:timers/promises'
import { chooseMove } from '@seatkeeper/hearts/bots'
import { type HeartsView, heartsView } from '@seatkeeper/hearts/rules'
import type { Duration } from '@seatkeeper/protocol'
import type { OpenTable, Seat } from './contender.ts'

export const movesInHand = 56

export const anyLegalMove = (view: HeartsView) => chooseMove(view, 'simple', (bound) => randomInt(bound))

/** Rises with every move of a match, whoever reports the view. */
export function movesSeen(seat: Pick<Seat, 'view'>): number {
  const view = seat.view()
  if (!view) return -1
  const passes = view.phase === 'passing' ? view.hasPassed.filter(Boolean).length : 4
  return (view.handNumber - 1) * movesInHand + passes + view.tricks.length * 4 + view.trick.length
}

/** How long the condition took to hold, or null if it did not in time. */
export async function timeUntil(holds: () => boolean, within: Duration, every = 2): Promise<Duration | null> {
  const start = performance.now()
  while (!holds()) {
    if (performance.now() - start > within) return null
    await delay(every)
  }
  return performance.now() - start
}

/** Four clients, of which one at a time moves. */
export class Table {
  moves = 0
  /** Told how long each move took to reach the next seat's client. */
  onMove: (latency: Duration) => void = () => {}
  private inFlight: { sentAt: number; after: number; watcher: Seat } | undefined

  private constructor(readonly seats: Seat[]) {
    for (const seat of seats) seat.onChange(() => this.changed(seat))
  }

  static async open(openTable: OpenTable, urls: string[]): Promise<Table> {
    const table = new Table(await openTable(urls))
    const isDealt = () => table.seats.every((seat) => seat.isPlayable() && seat.view()?.hand.length)
    if ((await timeUntil(isDealt, 60_000, 10)) === null) throw new Error('A table was never dealt')
    return table
  }

  /** The seat whose move it is, once every client has seen the last one. */
  get mover(): Seat | undefined {
    if (this.inFlight || new Set(this.seats.map(movesSeen)).size > 1) return undefined
    return this.seats.find((seat) => {
      const view = seat.view()
      return view && seat.isPlayable() && heartsView.progress(view).owing.includes(view.seat ?? -1)
    })
  }

  /** Says whether anyone could move. */
  move(): boolean {
    const { mover, seats } = this
    const view = mover?.view()
    const watcher = mover && seats[(seats.indexOf(mover) + 1) % seats.length]
    if (!view || !watcher) return false
    const move = anyLegalMove(view)
    this.inFlight = { sentAt: performance.now(), after: movesSeen(mover), watcher }
    mover.send(move)
    return true
  }

  async playQuickly(moves: number): Promise<void> {
    for (let made = 0; made < moves; made++) {
      if ((await timeUntil(() => this.move(), 60_000, 10)) === null) throw new Error('A table has stopped moving')
    }
  }

  private changed(seat: Seat): void {
    if (seat !== this.inFlight?.watcher || movesSeen(seat) <= this.inFlight.after) return
    this.onMove(performance.now() - this.inFlight.sentAt)
    this.inFlight = undefined
    this.moves++
  }
}
