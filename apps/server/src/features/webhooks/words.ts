import type { WebhookLanguage } from '@seatkeeper/api/admin'

const en = {
  test: () => 'This is a test. The webhook works.',
  report: (player: string, cause: string, note: string) =>
    `“${player}” was reported for ${cause}.${note && ` “${note}”`}`,
  causes: { abuse: 'abuse', spam: 'spam', name: 'their name', cheating: 'cheating' } as Record<string, string>,
  appeal: (player: string, text: string) => `“${player}” appeals a penalty: “${text}”`,
  outage: () => 'Players lost their connections together. Nobody is penalised for it.',
  database: () => 'The database stopped answering for a while. Nobody is penalised for it.',
  backup: {
    no_room: 'A backup failed: the disk has too little room.',
    interrupted: 'A backup failed: the server ended while making it.',
    error: 'A backup failed. The console says why.',
  },
  tournament: (name: string, winner: string | undefined) =>
    winner === undefined
      ? `The tournament “${name}” has ended with no winner.`
      : `“${winner}” has won the tournament “${name}”.`,
}

const zh: typeof en = {
  test: () => '这是一条测试消息，Webhook 工作正常。',
  report: (player, cause, note) => `“${player}”因${cause}被举报。${note && `“${note}”`}`,
  causes: { abuse: '辱骂', spam: '刷屏', name: '名字不当', cheating: '作弊' },
  appeal: (player, text) => `“${player}”对处罚提出申诉：“${text}”`,
  outage: () => '多名玩家同时掉线，不会有人因此受罚。',
  database: () => '数据库曾一度没有响应，不会有人因此受罚。',
  backup: {
    no_room: '备份失败：磁盘空间不足。',
    interrupted: '备份失败：服务器在备份途中退出。',
    error: '备份失败，原因见管理后台。',
  },
  tournament: (name, winner) =>
    winner === undefined ? `锦标赛“${name}”已结束，没有冠军。` : `“${winner}”赢得了锦标赛“${name}”。`,
}

export type Words = typeof en

export const wordsIn: Record<WebhookLanguage, Words> = { en, 'zh-Hans': zh }
