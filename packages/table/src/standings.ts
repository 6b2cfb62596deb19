import type { Seat, Standing } from './model.ts'

/** Those who stayed are placed by score. Leavers come below them, the earliest last. Ties share a place. */
export function standings(seats: Seat[], scores: number[], { lowestWins }: { lowestWins: boolean }): Standing[] {
  const entries = seats.map((seat, index) => ({
    score: scores[index] ?? 0,
    leftAt: seat.kind === 'human' && 'seq' in seat.presence ? seat.presence.seq : Infinity,
  }))
  type Entry = (typeof entries)[number]
  const beats = (a: Entry, b: Entry) => {
    if (a.leftAt !== Infinity || b.leftAt !== Infinity) return a.leftAt > b.leftAt
    return lowestWins ? a.score < b.score : a.score > b.score
  }
  return entries.map((entry) => ({
    score: entry.score,
    place: 1 + entries.filter((other) => beats(other, entry)).length,
  }))
}
