import type { GameStatistics } from '@seatkeeper/table'
import { isPointCard, QUEEN_OF_SPADES } from './cards.ts'
import type { Hearts } from './model.ts'

export const statistics: GameStatistics<Hearts> = {
  countHand({ public: { sheet, tricks } }, seat) {
    const score = sheet.at(-1)
    const taken = tricks.flatMap(({ winner, plays }) => (winner === seat ? plays.map(({ card }) => card) : []))
    return {
      points: score?.points[seat] ?? 0,
      queens: taken.includes(QUEEN_OF_SPADES),
      moons: score?.moon === seat,
      // Taking nothing is no feat while another seat shoots the moon.
      clean: score?.moon === null && !taken.some(isPointCard),
    }
  },
  figures: [
    { name: 'points', count: 'points', as: 'average', per: 'hands' },
    { name: 'queens', count: 'queens', as: 'share', per: 'hands' },
    { name: 'clean', count: 'clean', as: 'share', per: 'hands' },
    { name: 'moons', count: 'moons', as: 'total' },
  ],
}
