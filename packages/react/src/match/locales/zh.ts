import type { Translation } from '../../text/texts.ts'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  seats: '座位',
  you: '你',
  score: '得分',
  timeToMove: '剩余行动时间',
  status: {
    empty: '空位',
    bot: '机器人',
    disconnected: '已断线',
    standIn: '离开：代打中',
    autoplay: '托管中',
    background: '在后台',
    left: '已退出',
    removed: '已被移出',
  },
  yourTurn: '轮到你了',
  waitingFor: '等待 {{names}}',
  aMove: '一步',
  moved: '{{who}} 走了一步。',
}
