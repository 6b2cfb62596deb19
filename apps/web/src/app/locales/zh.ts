import type { Translation } from '../../i18n/texts.ts'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  notFound: '没有这个页面',
  broken: '无法显示这个页面',
  brokenHint: '请检查网络后重新加载。如果你已入座，座位会为你保留。',
  cannotStart: '无法进入 Seatkeeper',
}
