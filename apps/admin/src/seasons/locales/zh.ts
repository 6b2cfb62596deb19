import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  none: '还没有赛季。',
  rule: '每场锦标赛，参赛得 1 积分，每领先一名参赛者再得 1 积分。',
  states: { coming: '未开始', current: '进行中', past: '已结束' },
  firstDay: '开始日期',
  lastDay: '结束日期',
  add: '添加赛季',
  effect: '按俱乐部时区（{{zone}}）在这些日期内结束的锦标赛都会计入，包括已经结束的。',
  addReasons: ['新赛季'],
  change: '修改',
  changeReasons: ['填错了', '俱乐部的决定'],
  remove: '删除',
  removeEffect: '其排名不再显示，锦标赛本身保留。',
  standings: '排名',
  empty: '本赛季还没有结束的该游戏锦标赛。',
  rank: '名次',
  points: '积分',
  played: '参赛场数',
  wins: '夺冠',
}
