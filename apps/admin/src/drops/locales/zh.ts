import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '玩家为什么掉线？',
  range: '时间范围',
  ranges: { '24h': '24 小时', '7d': '7 天', '30d': '30 天' },
  none: '这段时间没有人在对局中掉线。',
  total: '对局中共掉线 {{total}} 次。',
  latest: '只统计最近的 {{total}} 次掉线。',
  note: '这里是次数，用的人多的浏览器、繁忙的时段自然更多。掉线结束后才会计入。',
  byReason: '按原因',
  byTransport: '按传输方式',
  byBrowser: '按浏览器',
  byHour: '按小时（{{timeZone}}）',
  ofWhich: '{{drops}}（中断期间 {{inOutage}}）',
  unknown: '未知',
  transports: { webtransport: 'WebTransport', websocket: 'WebSocket', polling: '轮询' },
  browsers: {
    chrome: 'Chrome',
    safari: 'Safari',
    firefox: 'Firefox',
    edge: 'Edge',
    samsung: '三星浏览器',
    opera: 'Opera',
    wechat: '微信',
    other: '其他',
  },
  outages: '网络中断',
  outage_other: '中断 {{count}} 次',
  outagesNote: '多名玩家同时掉线，例如代理或上行线路故障。这些时刻的掉线以紫色显示。',
  noOutages: '这段时间没有中断。',
}
