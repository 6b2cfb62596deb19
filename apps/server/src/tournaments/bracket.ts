import { hearts } from '@seatkeeper/hearts'
import type { BerthOutcome } from '@seatkeeper/protocol/tournaments'

const advancing = 2

/** As few tables as will seat everyone, filled evenly. A round of one table is the final. */
export function drawTables<Player>(players: Player[], random: (below: number) => number): Player[][] {
  const shuffled: Player[] = []
  for (const player of players) shuffled.splice(random(shuffled.length + 1), 0, player)
  const length = Math.ceil(players.length / hearts.seats)
  return Array.from({ length }, (_, table) => shuffled.filter((_player, index) => index % length === table))
}

export interface Finisher {
  accountId: string
  place: number | null
  score: number | null
}

/** The fate of the humans who stayed. Bots do not count. A tie goes to the one who is earlier in `stayers`. */
export function judge(stayers: Finisher[], isFinal: boolean): (Finisher & { outcome: BerthOutcome })[] {
  const [best, places] = isFinal ? (['won', 1] as const) : (['advanced', advancing] as const)
  return stayers
    .toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map((stayer, index) => ({ ...stayer, outcome: index < places ? best : 'eliminated' }))
}
