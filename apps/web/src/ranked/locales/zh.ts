import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '排位赛',
  intro: '等级分相近的注册玩家同桌。你的等级分是 {{rating}}。',
  guestIntro: '排位赛只对注册玩家开放。注册只需名字和密码，现有记录会保留。',
  decision: '每次决定',
  disconnection: '单次掉线',
  total: '累计离席',
  rule: '掉线后座位会为你保留，由代打替你出牌。单次掉线或累计离席达到上限，或主动离开，都算弃赛。',
  cost: '弃赛会扣除 {{deduction}} 等级分，并禁止匹配 {{ban}}。',
  costNoBan: '弃赛会扣除 {{deduction}} 等级分。',
  repeat_other: '若 {{window}}内已弃赛 {{count}} 次，处罚按 {{multiplier}} 倍计算。',
  fair: '服务器故障绝不会算在你头上。',
  queue: '开始匹配',
  register: '注册',
  matchesLeft_other: '再完成 {{count}} 场比赛即可参加排位赛。练习赛不计。',
}
