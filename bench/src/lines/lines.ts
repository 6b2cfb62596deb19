import type { Duration } from '@seatkeeper/protocol'

export interface Line {
  title: string
  roundTrip: Duration
  /** A round trip is up to this much shorter or longer. */
  jitter: Duration
  /** Of the packets in each direction. */
  loss: number
  /** How long each page plays, and how many times new pages do so. */
  lasts: Duration
  rounds: number
  changesAddressAfter?: Duration
}

const steady = { lasts: 180_000, rounds: 1 }

export const lines: Line[] = [
  { title: '100 ms, no loss', roundTrip: 100, jitter: 0, loss: 0, ...steady },
  { title: '300 ms ± 100, 5% loss', roundTrip: 300, jitter: 100, loss: 0.05, ...steady },
  { title: '1.5 s ± 500 ms, 15% loss', roundTrip: 1_500, jitter: 500, loss: 0.15, ...steady },
  {
    title: 'A new address, 100 ms',
    roundTrip: 100,
    jitter: 0,
    loss: 0,
    lasts: 40_000,
    rounds: 4,
    changesAddressAfter: 15_000,
  },
]

/** What one page saw. Times are `Date.now()`, which every namespace shares. */
export interface Diary {
  moves: { sentAt: number; confirmedAt: number; transport: string | undefined }[]
  /** Those after the first connection. */
  dials: number[]
  overlays: number
  longestOutage: Duration
  matches: number
  /** From the first connection. */
  played: Duration
  addressChangedAt?: number
}

export interface LineResult {
  line: Line
  websocket: Diary[]
  webtransport: Diary[]
}
