import { translated } from '../i18n/language.ts'

export const text = translated(
  {
    title: 'Nodes',
    none: 'No node is running.',
    address: 'Address',
    alone: 'Runs alone',
    tables: 'Live tables',
    started: 'Started',
    states: { serving: 'Serving', draining: 'Draining', down: 'Down' },
    drain: 'Drain',
    drainEffect: (node: string) =>
      `The tables and players of ${node} move to the other nodes. Play goes on, and nobody is penalised.`,
    drainReasons: ['Maintenance', 'Upgrade'],
    serve: 'Put back in service',
    serveEffect: (node: string) => `${node} takes players and new tables again.`,
    serveReasons: ['Maintenance is over'],
  },
  {
    title: '节点',
    none: '没有正在运行的节点。',
    address: '地址',
    alone: '单机运行',
    tables: '进行中的牌桌',
    started: '启动时间',
    states: { serving: '服务中', draining: '排空中', down: '已离线' },
    drain: '排空',
    drainEffect: (node) => `${node} 上的牌桌和玩家会转移到其他节点。对局继续，不会有人受罚。`,
    drainReasons: ['维护', '升级'],
    serve: '恢复服务',
    serveEffect: (node) => `${node} 将重新接收玩家和新牌桌。`,
    serveReasons: ['维护结束'],
  },
)
