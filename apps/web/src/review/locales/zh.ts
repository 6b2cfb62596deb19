import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '复盘',
  unavailable: '无法复盘这场比赛',
  noCoach: '这个游戏没有复盘。',
  working: '正在用许多可能的牌局检验你的每个决定…',
  failed: '复盘没有完成，请检查网络。',
  nothingToJudge: '这场比赛里没有你自己做的选择，所以没有可复盘的内容。',
  nothingStandsOut_other: '没有明显的失误：你的 {{count}} 次选择都不明显差于困难机器人。打得不错！',
  found_other: '共检查了 {{judged}} 次选择，其中这 {{count}} 次损失最大。',
  heading: '第 {{hand}} 局 · {{decision}}',
  cost: '约损失 {{loss}} ± {{error}} 分',
  noise: '在误差范围内：{{loss}} ± {{error}} 分',
  closeCall: '差别太小，无法判断，你的打法可能一样好。',
  made: '你的选择',
  advised: '机器人的选择',
  why: '机器人的理由——{{reason}}',
  leave: '退出复盘',
  seeIt: '在回放中查看',
  method:
    '困难机器人只知道你当时知道的信息。两种打法都由机器人在同一批抽样牌局上打完，所以损失是平均值，并非本场的实际结果。± 后面的数字是这个平均值大致的偏差。',
}
