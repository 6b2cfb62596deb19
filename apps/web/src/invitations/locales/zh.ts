import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  invites: '{{name}} 邀请你一起玩{{game}}。',
  afterMatch: '{{name}} 邀请你同桌，可以打完这场再答复。',
  invitation: '{{name}} 的邀请',
  accept: '接受',
  leaveAndAccept: '换到那一桌',
  decline: '谢绝',
  coPlayers: '同桌过的玩家',
  online: '在线',
  invite: '邀请',
  invited: '已邀请',
  declined: '已谢绝',
  list: '在大厅公开这张牌桌',
  listHint: '公开后，任何人都可以坐到空位上。',
}
