import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  left: '主动退出',
  closed: '关闭了页面',
  silent: '失去响应',
  cut: '连接中断',
  background: '把页面切到后台后没有回来',
  no_show: '始终没有入座',
  idle: '保持在线但不再出牌',
  repeated: '先后离开 {{absences}} 次，用完了离开时间',
  latency: '，此前延迟升至 {{ms}} 毫秒',
  first_other: '，当时领先 {{count}} 分',
  last_other: '，当时垫底，落后 {{count}} 分',
  fault: '，本场比赛中服务器出现过故障',
  tried_other: '；客户端自述尝试重连 {{count}} 次',
  end: '。',
}
