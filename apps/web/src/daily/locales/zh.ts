import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  intro: '只打一局，所有人的牌、座位和机器人都相同。每人一次机会，没有提示，也不能悔牌。',
  play: '挑战今日牌局',
  resume: '继续这局牌',
  playing: '这副牌你还没有打完。',
  left: '你没有打完这副牌，也没有第二次机会。',
  missed: '你没有参加这副牌。',
  finished: '你在 {{finishers}} 人中排第 {{place}} 名，得分 {{score}}。',
  next: '下一副牌将于 {{time}} 开放。',
  none: '这个游戏没有每日牌局。',
  today: '今天',
  earlier: '前一天',
  later: '后一天',
  standings: '当天排名',
  empty: '还没有人打完这副牌。',
  place: '名次',
  player: '玩家',
  score: '得分',
}
