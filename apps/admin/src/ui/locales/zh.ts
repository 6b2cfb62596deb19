import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  loading: '加载中…',
  tryAgain: '重试',
  close: '关闭',
  cancel: '取消',
  done: '已完成。',
  any: '全部',
  from: '开始',
  to: '结束',
  playerHint: '名字的一部分，或 ID',
  clear: '清除筛选',
  noMatch: '没有符合筛选条件的内容。',
  csv: '导出 CSV',
  commonReasons: '常用原因',
  logged: '将记入审计日志。',
  loggedAndShown: '玩家会看到，并记入审计日志。',
  shown: '第 {{first}}–{{last}} 条，共 {{total}} 条',
  language: '语言',
}
