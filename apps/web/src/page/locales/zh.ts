import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  label: '主导航',
  leaderboard: '排行榜',
  tournaments: '锦标赛',
  profile: '我的战绩',
  account: '账号',
  logIn: '登录',
  register: '注册',
}
