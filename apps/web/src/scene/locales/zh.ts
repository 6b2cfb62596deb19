import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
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
  theirTurn: '思考中',
  scores: '计分表',
}
