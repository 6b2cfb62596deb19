import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '邀请',
  when: '当设置 door.registration 为 invite-only 时，玩家需要邀请才能注册。',
  none: '没有有效的邀请。',
  invite: '邀请玩家',
  places: '名额',
  days: '有效天数',
  effect: '你会得到一个链接，{{days}}内最多 {{people}}可以用它注册。',
  people_other: '{{count}} 人',
  withinDays_other: '{{count}} 天',
  reasons: ['新成员', '整个俱乐部'],
  link: '邀请链接',
  linkNote: '请现在复制，之后不再显示。',
  used: '已使用',
  expires: '到期时间',
  revoke: '撤回',
  revokeEffect: '链接随即失效，已注册的账号不受影响。',
  revokeReasons: ['不再需要', '链接已外泄'],
}
