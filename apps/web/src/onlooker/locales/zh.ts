import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  watching: '观战中',
  stop: '退出观战',
  notStarted: '比赛还没有开始',
  startsHere: '发牌后就会在这里显示。',
  behind: '正在重新连接，牌局可能已有变化。',
  cannotWatch: '无法观战',
  why: {
    no_such_table: '没有这张牌桌，或者比赛已结束太久。',
    private: '这是私人牌桌，房主没有开放观战。',
    full: '观战人数已满。',
    seated: '你正在这张牌桌上打牌。',
    waiting: '比赛正在等待玩家回来。',
  },
}
