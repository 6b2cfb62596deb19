import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  name: '名字',
  password: '密码',
  passwordHint: '至少 {{min}} 个字符。密码遗失后无法找回。',
  membersOnly: '本服务器仅限注册玩家。',
  invitation: '邀请',
  invitationHint: '填写你收到的邀请链接或邀请码。',
  register: {
    title: '注册',
    why: '注册后可以保存战绩、参加排位赛，并在任何设备上登录。游客期间的记录会保留。',
    submit: '注册',
    done: '已注册为 {{name}}。',
    other: '已有账号？去登录',
  },
  logIn: {
    title: '登录',
    why: '以游客身份进行的比赛不会并入你的账号。如果想保留，请改为注册。',
    submit: '登录',
    done: '欢迎回来，{{name}}。',
    other: '还没有账号？去注册',
  },
  title: '账号',
  loggedInAs: '当前登录：{{name}}。',
  guest: '你正以游客 {{name}} 的身份游玩，记录仅限这个浏览器。',
  logOut: '退出登录',
  loggedOut: '已退出登录。',
  change: {
    title: '修改密码',
    current: '当前密码',
    next: '新密码',
    done: '密码已修改，其他设备已退出登录。',
  },
  wrongPassword: '密码不正确。',
  data: {
    title: '你的数据',
    contents: '一个 JSON 文件，包含账号、比赛、等级分、离席和处罚记录。',
    export: '导出我的数据',
  },
  erase: {
    title: '删除账号',
    effect: '你的名字、等级分和记录将被永久删除。其他玩家的比赛记录中会显示“Deleted player”（已删除的玩家）。',
    confirm: '永久删除',
    done: '账号已删除。',
  },
}
