import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  mark: '练习',
  explained: '本场比赛有过悔牌或重打，不计入任何统计。',
  move: '悔牌',
  hand: '重打这副牌',
  firstTitle: '要把本场改为练习吗？',
  first: '悔牌或重打之后，本场比赛会标为练习，不计入任何统计。',
}
