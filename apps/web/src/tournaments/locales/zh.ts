import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '锦标赛',
  none: '目前没有锦标赛。',
  status: { open: '报名中', running: '进行中', finished: '已结束', cancelled: '已取消' },
  entered: '已报名',
  entrantCount_other: '{{count}} 名参赛者',
  winner: '冠军：{{name}}',
  target: '每场打到 {{target}} 分',
  rules_other:
    '每桌成绩最好的 {{count}} 名玩家晋级，直到决赛。同分时抽签决定。空位由机器人补上。发牌时不在线按掉线处理。',
  planned: '{{time}} 开赛',
  unplanned: '开赛时间未定',
  cancelled: '“{{name}}”已取消。',
  withdrawHint: '放弃下一桌比赛，不受处罚。此操作无法撤销。',
  withdrawn: '你已退出。',
  signUp: '报名',
  withdraw: '退出锦标赛',
  registerFirst: '注册后即可报名',
  stayNear: '报名成功。开赛时只要打开着 Seatkeeper 的任意页面，就会自动入座。',
  standings: '赛况',
  projector: '大屏模式',
  final: '决赛',
  heat: '第 {{round}} 轮 · 第 {{number}} 桌',
  state: { waiting: '即将开始', playing: '进行中', over: '已结束' },
  replaying: '等待重赛',
  outcome: {
    advanced: '晋级',
    won: '夺冠',
    eliminated: '淘汰',
    left: '离场',
    disqualified: '取消资格',
    forfeited: '弃权',
  },
  yours: {
    advanced: '你晋级下一轮。',
    won: '你赢得了锦标赛！',
    eliminated: '你的锦标赛到此结束。',
    left: '你已离场，不能晋级。',
    disqualified: '你已被取消资格。',
    forfeited: '你未能入座。',
  },
  call: {
    soon: '你在“{{name}}”的牌桌即将发牌。',
    busy: '你在“{{name}}”的牌桌正在等你。请尽快结束或离开当前牌桌，否则按弃权处理。',
  },
}
