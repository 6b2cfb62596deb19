import { advancingOf, type HeatOutcome } from '@seatkeeper/api/tournaments'

/** As few tables as will seat everyone, filled evenly. A round of one table is the final. */
export function drawTables<Player>(players: Player[], seats: number, random: (below: number) => number): Player[][] {
  const shuffled: Player[] = []
  for (const player of players) shuffled.splice(random(shuffled.length + 1), 0, player)
  const length = Math.ceil(players.length / seats)
  return Array.from({ length }, (_, table) => shuffled.filter((_player, index) => index % length === table))
}

export interface Finisher {
  accountId: string
  place: number | null
  score: number | null
}

/** The fate of the humans who stayed. Bots do not count. A tie goes to the one who is earlier in `stayers`. */
export function judge(stayers: Finisher[], seats: number, isFinal: boolean): (Finisher & { outcome: HeatOutcome })[] {
  const [best, places] = isFinal ? (['won', 1] as const) : (['advanced', advancingOf(seats)] as const)
  return stayers
    .toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map((stayer, index) => ({ ...stayer, outcome: index < places ? best : 'eliminated' }))
}
