import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '赛季',
  season: '选择赛季',
  none: '俱乐部还没有赛季。',
  states: { coming: '未开始', current: '进行中', past: '已结束' },
  empty: '本赛季还没有结束的该游戏锦标赛。',
  rule: '赛季内结束的每场锦标赛，参赛得 1 积分，每领先一名参赛者再得 1 积分。积分相同时比较夺冠次数。',
  rank: '排名',
  player: '玩家',
  points: '积分',
  wins: '夺冠',
}
