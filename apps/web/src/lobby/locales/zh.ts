import type { Translation } from '../../i18n/texts.ts'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  headline: '为你留座的红心大战',
  promise: '信号断了，手机锁了，页面刷新了，你的牌都还在等你。',
  playingAs: '当前名字',
  changeName: '修改名字',
  name: '你的名字',
  quickPlay: '快速开始',
  quickPlayHint: '与正在等待的玩家同桌，空位由机器人补上。',
  withBots: '人机对战',
  withBotsHint: '立即开局，随时可以暂停。',
  createTable: '创建牌桌',
  createTableHint: '邀请朋友，自定规则。',
  code: '邀请码',
  join: '加入',
  finding: { casual: '正在寻找牌桌…', ranked: '正在匹配排位赛…' },
  findingHint: { casual: '几秒后仍空着的座位将由机器人补上。', ranked: '正在等待四位积分相近的玩家。' },
  waiting_other: '{{count}} 位玩家正在等待',
  ticketLost: '连接中断，你的排队已取消。',
  queueClosed: '服务器取消了你的排队。',
  queueAgain: '重新排队',
  joining: '正在加入牌桌…',
  knocking: '正在询问房主…',
  knockingHint: '比赛已经开始。房主可以让你接替机器人或已离开的玩家。',
  cannotJoin: '无法加入',
  backToTable: '回到你的牌桌',
}
