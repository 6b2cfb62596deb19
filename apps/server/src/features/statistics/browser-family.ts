import type { BrowserFamily } from '@seatkeeper/api/accounts'
import Bowser from 'bowser'

const families: Record<string, BrowserFamily> = {
  Chrome: 'chrome',
  Chromium: 'chrome',
  Safari: 'safari',
  Firefox: 'firefox',
  'Microsoft Edge': 'edge',
  'Samsung Internet for Android': 'samsung',
  Opera: 'opera',
  WeChat: 'wechat',
}

/** Longer than any browser's. The parser's patterns are slow on a very long one. */
const mostRead = 400

export function browserFamilyOf(userAgent = ''): BrowserFamily {
  const name = userAgent && Bowser.getParser(userAgent.slice(0, mostRead), true).getBrowserName()
  return (Object.hasOwn(families, name) && families[name]) || 'other'
}
