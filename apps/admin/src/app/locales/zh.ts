import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  menu: '菜单',
  logOut: '退出登录',
  api: 'API 文档',
  demo: '演示：玩家是模拟的，各项时限已缩短。',
  troubles: {
    unknown: '本服务器不认识它的游戏、版本或格式，已留给能处理它的服务器：',
    title: '数据库一直拒绝以下写入',
    step: '这张牌桌的下一步无法保存，已被搁置。若很快恢复则继续，否则作废。',
    effect: '这张牌桌上发生的事还没有写入记录，成绩、处罚和座位都在等待。',
  },
  down: '管理后台的连接已断开，当前显示的是 {{since}} 的数据。正在重试。',
  notFound: '没有这个页面',
  groups: { moderation: '日常管理', club: '俱乐部', server: '服务器' },
  pages: {
    settings: '设置',
    overview: '概览',
    inbox: '收件箱',
    rooms: '实时房间',
    abandons: '弃赛记录',
    penalties: '处罚',
    players: '玩家',
    tournaments: '锦标赛',
    invitations: '邀请',
    announcements: '公告',
    policy: '规则',
    audit: '审计日志',
    account: '我的账号',
    nodes: '节点',
    health: '运行状况',
    staff: '管理人员',
  },
}
