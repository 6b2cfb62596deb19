import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '节点',
  none: '没有正在运行的节点。',
  address: '地址',
  alone: '单机运行',
  tables: '进行中的牌桌',
  started: '启动时间',
  states: { serving: '服务中', draining: '排空中', down: '已离线' },
  drain: '排空',
  drainEffect: '{{node}} 上的牌桌和玩家会转移到其他节点。对局继续，不会有人受罚。',
  drainReasons: ['维护', '升级'],
  serve: '恢复服务',
  serveEffect: '{{node}} 将重新接收玩家和新牌桌。',
  serveReasons: ['维护结束'],
}
