import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  logInTitle: '登录管理后台',
  logIn: '登录',
  noCookies: '浏览器禁用了 Cookie，而登录需要它。请允许本站使用 Cookie。',
  lost: '忘记密码？请超级管理员发一个重置链接，或在服务器上运行：',
  lostPhone: '手机和恢复码都丢了？请超级管理员发一个重置链接，或在服务器上运行：',
  joinTitle: '加入管理团队',
  joinAs: '这个链接只能使用一次，角色为：{{role}}。',
  recovery: '输入新名字可创建超级管理员；输入原来的名字可重设其密码。',
  resetTitle: '设置新密码',
  join: '保存并登录',
}
