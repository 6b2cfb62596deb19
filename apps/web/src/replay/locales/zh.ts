import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '回放',
  unavailable: '无法显示这场回放',
  hand: '第 {{hand}} 局',
  leave: '退出回放',
  position: '比赛进度',
  back: '上一步',
  play: '播放',
  pause: '暂停',
  beforeDecision: '这是做出那个决定之前的局面。',
  forward: '下一步',
  nextHand: '下一局',
  end: '跳到结尾',
  standInFor: '{{name}} 的代打',
  event: {
    dealt: '发牌。',
    dropped: '{{name}} 掉线。',
    connected: '{{name}} 已在座位上。',
    seated: '{{name}} 入座。',
    autoplay: '{{name}} 进入托管。',
    abandoned: '{{name}} 弃赛。',
    kicked: '{{name}} 被移出。',
    paused: '牌桌暂停。',
    resumed: '比赛继续。',
    fault: '服务器发生故障。',
    ended: '比赛结束。',
  },
  takenBack: { move: '{{name}} 悔牌。', hand: '{{name}} 重打这副牌。' },
}
