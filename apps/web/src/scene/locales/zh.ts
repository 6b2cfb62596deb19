import type { Translation } from '../../i18n/texts.ts'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  you: '你',
  bot: { a: '知更', b: '鹪鹩', c: '燕雀', d: '云雀' },
  status: {
    bot: '机器人',
    disconnected: '已断线',
    standIn: '离线代打',
    autoplay: '托管中',
    background: '在后台',
    left: '已离开，代打',
    removed: '已移出，代打',
  },
  latency: '{{latency}} 毫秒',
  inMatch: '本场总分',
  inHand: '本局得分',
  secondsLeft: '剩余秒数',
  theirTurn: '正在出牌',
  trick: '当前一墩',
  previous: '上一墩',
  played: '{{name}}：{{card}}',
  hand: '局',
  total: '总分',
  moon: '全收',
  noHands: '还没有打完的牌局。',
  scores: '计分表',
}
