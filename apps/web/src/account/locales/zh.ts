import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  name: '名字',
  password: '密码',
  passwordHint: '至少 {{min}} 个字符。',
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
  recover: {
    offer: '忘记密码？',
    title: '设置新密码',
    why: '请输入你保存的恢复码。其他设备会退出登录。如果没有恢复码，请联系俱乐部的管理员。',
    submit: '设置密码',
    done: '{{name}}，密码已设置，你有了一个新的恢复码。',
    wrong: '名字或恢复码不正确，或恢复码已被使用。',
    other: '想起来了？去登录',
  },
  code: {
    title: '恢复码',
    none: '你还没有恢复码。有了它，忘记密码时可以自己重设。',
    made: '你的恢复码生成于 {{time}}。如果已遗失或可能被别人知道，请重新生成。',
    make: '生成新的恢复码',
    effect: '之前的恢复码会失效。新的恢复码只显示一次。',
    confirm: '生成',
  },
  logins: {
    title: '已登录的设备',
    unknown: '未知浏览器',
    first: '首次使用：{{time}}',
    last: '最近使用：{{time}}',
    current: '本设备',
    end: '让它下线',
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
    effect:
      '你的名字、等级分和记录将被永久删除。其他玩家的比赛记录中会显示“Deleted player”（已删除的玩家）。尚未结束的禁止匹配或禁言仍对此浏览器有效。',
    confirm: '永久删除',
    done: '账号已删除。',
  },
}
