import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '举报',
  empty: '没有待处理的举报。',
  states: { open: '待处理', dismissed: '已驳回', acted: '已处理' },
  causes: { abuse: '辱骂', spam: '刷屏', name: '不当名字', cheating: '作弊' },
  about: '对 {{name}} 的举报',
  reporter: '举报人',
  note: '补充说明',
  chat: '牌桌聊天记录',
  noChat: '当时没有人发言。',
  dismiss: '驳回',
  dismissEffect: '关闭这条举报。{{name}} 不受影响，也不会收到通知。',
  dismissReasons: ['没有违规', '已经处理过', '证据不足'],
  taking: '正在审核举报',
  draftHint: '可不填。举报人会看到这段话，并得知举报已处理，但不会得知处理结果。',
  replied: '给举报人的答复：{{reply}}',
  shownAs: '牌桌上显示为：{{text}}',
}
