import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '公告',
  empty: '还没有发布过公告。',
  announce: '发布公告',
  message: '内容',
  effect: '所有在线玩家会立即看到，无论在大厅还是牌桌。之后上线的玩家不会看到。',
  reasons: ['计划维护', '故障通知', '活动通知'],
  sent: '公告已发布。',
}
