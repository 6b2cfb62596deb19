import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  online: '当前在线',
  nobody: '现在没有其他人在线。',
  morePeople: '还有 {{count}} 人',
  moreTables: '还有 {{count}} 桌',
  optionsFor: '{{name}} 的选项',
  queues: '正在排队',
  queue: { casual: '休闲 {{count}} 人', ranked: '排位 {{count}} 人' },
  tournament: '下一场锦标赛',
  openTables: '公开牌桌',
  noTables: '暂时没有。房主可以在等候室公开自己的牌桌。',
  unnamed: '一位玩家',
  taken: '已入座 {{taken}}/{{seats}}',
  sit: '入座',
  paused: '网络好转后，这些列表才会更新。',
}
