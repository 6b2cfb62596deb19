import type { Gist } from '@seatkeeper/protocol/admin'
import { plural, translated } from '../i18n/language.ts'

/** A round trip worth a mention, in milliseconds. */
const slow = 300

const phrases = translated(
  {
    left: 'Chose to leave',
    closed: 'Closed the tab',
    silent: 'Went silent',
    cut: 'Lost the connection',
    background: 'Put the page in the background and stayed away',
    no_show: 'Never arrived at the table',
    idle: 'Stayed connected but stopped playing',
    repeated: (absences: number) => `Ran out of time away over ${absences} absences`,
    latency: (ms: number) => ` after latency rose to ${ms} ms`,
    first: (by: number) => ` while leading by ${plural(by, 'point')}`,
    last: (by: number) => ` while last by ${plural(by, 'point')}`,
    fault: ', in a match with a server fault',
    tried: (attempts: number) => `; the client claims it tried ${plural(attempts, 'time')} to return`,
    end: '.',
  },
  {
    left: '主动退出',
    closed: '关闭了页面',
    silent: '失去响应',
    cut: '连接中断',
    background: '把页面切到后台后没有回来',
    no_show: '始终没有入座',
    idle: '保持在线但不再出牌',
    repeated: (absences) => `先后离开 ${absences} 次，用完了离开时间`,
    latency: (ms) => `，此前延迟升至 ${ms} 毫秒`,
    first: (by) => `，当时领先 ${by} 分`,
    last: (by) => `，当时垫底，落后 ${by} 分`,
    fault: '，本场比赛中服务器出现过故障',
    tried: (attempts) => `；客户端自述尝试重连 ${attempts} 次`,
    end: '。',
  },
)

/** The one sentence that sums up an abandon. */
export function sentence({ how, absences, latency, standing, fault, claim }: Gist): string {
  const byNetwork = how === 'silent' || how === 'cut' || how === 'repeated'
  return [
    how === 'repeated' ? phrases.repeated(absences) : phrases[how],
    byNetwork && latency !== null && latency >= slow && phrases.latency(latency),
    standing && phrases[standing.place](standing.by),
    fault && phrases.fault,
    claim && claim.attempts > 0 && phrases.tried(claim.attempts),
    phrases.end,
  ]
    .filter(Boolean)
    .join('')
}
