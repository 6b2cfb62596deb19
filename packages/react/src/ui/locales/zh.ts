import type { Translation } from '../../text/texts.ts'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  close: '关闭',
  page: '第 {{page}} 页',
  previousPage: '上一页',
  nextPage: '下一页',
}
