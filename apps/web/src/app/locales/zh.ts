import type { Translation } from '../../i18n/texts.ts'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  notFound: '没有这个页面',
  cannotStart: '无法进入 Seatkeeper',
}
