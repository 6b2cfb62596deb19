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
  code: '验证码',
  codeFromApp: '验证器应用当前显示的六位数字。',
  codeOfEitherKind: '验证器应用中的六位数字，或你的一个恢复码。',
  commonReasons: '常用原因',
  logged: '将记入审计日志。',
  loggedAndShown: '玩家会看到，并记入审计日志。',
  shown: '第 {{first}}–{{last}} 条，共 {{total}} 条',
  language: '语言',
}
