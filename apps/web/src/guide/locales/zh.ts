import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '新手教学',
  leave: '退出新手教学',
  goOn: '继续',
  meanwhile: '接着打吧，不限时间。遇到新规则时会在这里说明。',
  done: '你打完了一整局',
  none: '这个游戏没有新手教学',
}
