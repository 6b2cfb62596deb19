import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '聊天',
  unread_other: '聊天，{{count}} 条新消息',
  said: '{{name}}：{{text}}',
  lines: '消息记录',
  message: '输入消息',
  send: '发送',
  sending: '正在发送：{{text}}',
  guests: '注册后才能发言。',
  ofOnlookers: '观众聊天',
  phrases: '快捷短语',
  phrase: { hello: '大家好！', luck: '祝好运', played: '打得好', oops: '哎呀', back: '马上回来', thanks: '谢谢' },
  company: '屏蔽或举报',
  report: '举报',
  reportPlayer: '举报 {{name}}',
  why: '举报原因',
  cause: { abuse: '辱骂', spam: '刷屏', name: '不当名字', cheating: '作弊' },
  note: '补充说明（可不填）',
  attached: '本桌的聊天记录会随举报一起交给管理员，对方不会知道举报人是谁。',
  sendReport: '提交举报',
  reported: '举报已提交给管理员。',
}
