import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  closedBy: {
    match_over: '那场比赛已经结束，没有座位可以坐回去了。',
    seat_taken: '你的座位已由别人接手。凭邀请可以向房主再要一个。',
  },
  reconnected: '已重新连接。',
  elsewhere: {
    other_page: '你正在另一个标签页游戏',
    other_login: '你正在另一台设备上游戏',
    other_login_in_tournament: '你正在另一台设备上参加锦标赛',
  },
  elsewhereHint: {
    other_page: '座位已转到那里。你可以关闭本页，也可以把座位转回来。',
    other_login: '座位在那台设备上。在这里继续会让那台设备下桌。',
    other_login_in_tournament: '锦标赛的座位不能转到其他设备，请在原设备上继续。',
  },
  playHere: '在这里继续',
  out: { abandoned: '你已弃赛', left: '你已退出比赛', kicked: '你已被移出牌桌', unseated: '你的座位已被释放' },
  outHint: {
    disconnection: '你断线的时间超过了留座时限，代打已接替你。',
    total: '你已用完本场比赛允许离开的总时长，代打已接替你。',
    left: '代打已接替你的座位。',
    host: '房主移出了你，这不算弃赛。',
    moderator: '管理员移出了你，这不算弃赛。',
    unseated: '你离开等候室太久了，这不算弃赛。',
  },
  reason: '原因：{{reason}}',
  takeSeatBack: '回到我的座位',
  announcement: '公告',
}
