import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  start: '防护模式',
  lasts: '多久后自动结束',
  age: '创建不满多久算新账号',
  effect:
    '{{lasts}}内，最近 {{age}}创建的账号和期间新建的账号不能聊天、匹配、邀请或使用公开牌桌，并会得知原因和结束时间。人机比赛和凭邀请码入座不受影响。',
  reasons: ['大量新账号捣乱', '聊天刷屏'],
  on: '防护模式已开启，至 {{until}} 结束',
  held: '{{since}} 之后创建的账号不能聊天、匹配、邀请或使用公开牌桌。',
  end: '结束防护模式',
  endEffect: '新账号立即可以再次聊天和匹配。',
  endReasons: ['捣乱已经平息', '误开'],
}
