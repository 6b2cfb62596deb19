import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  mark: '演示',
  about: '这是演示：其他玩家是模拟的，各项时限已缩短。',
  tryIt: '入座后关掉页面，半分钟后再回来，看看会发生什么。',
  seatMe: '直接加入排位赛',
  timeline: '在管理后台查看时间线',
}
