import { translated } from '../i18n/language.ts'

export const text = translated(
  {
    title: 'Reports',
    empty: 'No report is waiting.',
    states: { open: 'Open', dismissed: 'Dismissed', acted: 'Acted on' },
    causes: { abuse: 'Abuse', spam: 'Spam', name: 'Offensive name', cheating: 'Cheating' },
    about: (name: string) => `Report about ${name}`,
    reporter: 'Reported by',
    note: 'Their note',
    chat: 'Chat at the table',
    noChat: 'Nothing had been said.',
    dismiss: 'Dismiss',
    dismissEffect: (name: string) => `The report is closed. Nothing happens to ${name}, who is not told of it.`,
    dismissReasons: ['No rule was broken', 'Already dealt with', 'Not enough to go on'],
  },
  {
    title: '举报',
    empty: '没有待处理的举报。',
    states: { open: '待处理', dismissed: '已驳回', acted: '已处理' },
    causes: { abuse: '辱骂', spam: '刷屏', name: '不当名字', cheating: '作弊' },
    about: (name) => `对 ${name} 的举报`,
    reporter: '举报人',
    note: '补充说明',
    chat: '牌桌聊天记录',
    noChat: '当时没有人发言。',
    dismiss: '驳回',
    dismissEffect: (name) => `关闭这条举报。${name} 不受影响，也不会收到通知。`,
    dismissReasons: ['没有违规', '已经处理过', '证据不足'],
  },
)
