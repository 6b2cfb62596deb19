import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  notFound: '没有这个页面',
  broken: '无法显示这个页面',
  cannotStart: '无法进入 Seatkeeper',
}
