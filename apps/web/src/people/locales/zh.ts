import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  players: '本桌玩家',
  invite: '邀请同桌',
  invited: '已邀请 {{name}}。',
  inviteHint: '一起打过一场比赛之后，才能邀请对方。',
  block: '屏蔽',
  unblock: '取消屏蔽',
  blocked: '已屏蔽 {{name}}。',
  unblocked: '已取消屏蔽 {{name}}。',
  blockHint: '屏蔽后，你们互相收不到聊天和邀请，也不会在休闲牌桌同桌。对方不会得到通知。排位赛和锦标赛仍可能同桌。',
  blocks: '已屏蔽的玩家',
  blockCount: '已屏蔽 {{blocked}} 人，最多 {{limit}} 人。',
  privacy: '在线状态',
  hide: '隐身，不显示我在线',
  hideHint: '大厅的列表里不会出现你的名字，你的主页也不会显示你在哪一桌。同桌的玩家和观众仍能看到你的名字。',
}
