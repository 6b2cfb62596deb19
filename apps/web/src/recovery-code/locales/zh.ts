import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '你的恢复码',
  why: '忘记密码时可用它找回。只显示这一次，请妥善保管。',
  copy: '复制',
  copied: '恢复码已复制。',
  copyByHand: '恢复码已选中，请手动复制。',
  download: '下载',
  saved: '我已记下',
  file: '{{name}} 的恢复码\n\n{{code}}\n\n仅可使用一次：{{address}}\n',
}
