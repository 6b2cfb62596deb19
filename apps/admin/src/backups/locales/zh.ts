import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  schedule: '每 {{every}}备份一次，下一次在 {{next}}。',
  unscheduled: '没有定时备份。如需开启，请在设置文件中把 backups.scheduled 设为 true。',
  where: '最新的 {{keep}} 份保存在 {{folder}}。请把它们复制到另一台机器，并另存密钥：备份里不含密钥。',
  start: '立即备份',
  startEffect: '牌局照常进行。备份会通过实际恢复来校验，之后只保留最新的 {{keep}} 份。',
  reasons: ['升级之前', '重大改动之前', '确认备份可用'],
  none: '还没有备份。',
  outcome: '结果',
  by: '发起者',
  bySchedule: '定时任务',
  node: '节点',
  states: { running: '进行中', good: '已校验', removed: '已删除', failed: '失败' },
  failures: { no_room: '磁盘空间不足。', interrupted: '服务器在备份途中退出。', error: '无法写入或恢复。' },
}
