import { translated } from '../i18n/language.ts'

export const text = translated(
  {
    logInTitle: 'Log in to the console',
    logIn: 'Log in',
    noCookies: 'This browser blocks cookies, and a login needs one. Allow them for this site.',
    lost: 'Lost your password? Ask an admin for a reset link, or run this on the server:',
    joinTitle: 'Join the staff',
    joinAs: (role: string) => `This link works once, and gives the role: ${role}.`,
    recovery: 'Choose a new name to create an admin, or give your old one to replace its password.',
    resetTitle: 'Choose a new password',
    join: 'Save and log in',
  },
  {
    logInTitle: '登录管理后台',
    logIn: '登录',
    noCookies: '浏览器禁用了 Cookie，而登录需要它。请允许本站使用 Cookie。',
    lost: '忘记密码？请超级管理员发一个重置链接，或在服务器上运行：',
    joinTitle: '加入管理团队',
    joinAs: (role) => `这个链接只能使用一次，角色为：${role}。`,
    recovery: '输入新名字可创建超级管理员；输入原来的名字可重设其密码。',
    resetTitle: '设置新密码',
    join: '保存并登录',
  },
)
