import type { GameStatistics } from '@seatkeeper/table'
import type { DouDizhu } from './model.ts'
import { bombsIn } from './scoring.ts'

export const statistics: GameStatistics<DouDizhu> = {
  countHand({ public: { sheet, plays, landlord } }, seat) {
    const score = sheet.at(-1)
    const points = score?.points[seat] ?? 0
    const [isLandlord, hasWon] = [landlord === seat, points > 0]
    return {
      points,
      landlord: isLandlord,
      peasant: !isLandlord,
      landlordWins: isLandlord && hasWon,
      peasantWins: !isLandlord && hasWon,
      bombs: bombsIn(plays.filter((play) => play.seat === seat)),
      springs: hasWon && score?.isSpring === true,
    }
  },
  figures: [
    { name: 'points', count: 'points', as: 'average', per: 'hands' },
    { name: 'landlord', count: 'landlord', as: 'share', per: 'hands' },
    { name: 'landlordWins', count: 'landlordWins', as: 'share', per: 'landlord' },
    { name: 'peasantWins', count: 'peasantWins', as: 'share', per: 'peasant' },
    { name: 'bombs', count: 'bombs', as: 'total' },
    { name: 'springs', count: 'springs', as: 'total' },
  ],
}
