import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  related: '同一浏览器或地址的账号',
  relatedNote:
    '这只是线索，不是定论。家人会共用浏览器；学校、办公室或移动网络会共用地址；若服务器不信任前置代理，所有人的地址都相同。',
  noRelated: '最近没有发现。',
  thisPlayer: '当前玩家',
  sameBrowser: '同一浏览器',
  sameAddress: '同一地址',
  times: '{{joined}} 加入 · 最近于 {{seen}} 使用',
  more: '还有更多账号，这通常说明该地址由很多人共用。',
  sanction: '处分所选账号',
  chooseFirst: '请先关闭此窗口并勾选账号。',
  eachOf: '{{names}}',
  comma: '、',
  patterns: '异常迹象',
  pairs: {
    title: '排位赛中总是同桌的两人',
    note: '最近 30 天内，同桌次数远超其游戏时段和等级分所能解释的范围。一起排队的朋友也会如此，请结合回放判断。系统不会自动处罚。',
    none: '没有异常的组合。',
    found: '两人同时在玩的 {{matches}} 场中有 {{together}} 场同桌，按概率应为 {{expected}} 场。',
  },
  slow: {
    title: '总是耗尽时间的玩家',
    note: '统计最近 30 天内有其他玩家的牌桌，不含代打出牌和超时。这并不违规，也可能是网络差或使用读屏软件所致。',
    none: '没有异常的玩家。',
    found: '{{matches}} 场比赛的 {{moves}} 步中，有 {{slowMoves}} 步用去了至少四分之三的时间。',
  },
}
