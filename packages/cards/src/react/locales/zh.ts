import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  card: '{{suit}} {{rank}}',
  suit: { C: '梅花', D: '方块', S: '黑桃', H: '红心' },
  rank: { J: 'J', Q: 'Q', K: 'K', A: 'A' },
  joker: { BJ: '小王', RJ: '大王' },
  jokerSign: { BJ: '小王', RJ: '大王' },
}
