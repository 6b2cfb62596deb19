import type { Translation } from '../../text/texts.ts'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '网络实验室',
  heal: '恢复',
  fault: { cut: '切断', blackHole: '黑洞', delay: '延迟', loseConfirmation: '丢弃下一次确认', background: '切到后台' },
  effect: {
    none: '破坏你自己的连接，观察它如何恢复。服务器会当真处理。',
    cut: '连接已关闭，新连接被拒绝。两端立刻就会知道。',
    blackHole: '数据不通，连接也不关闭。只有心跳能发现。',
    delay: '每条消息都会晚到，但你出的牌仍然立即显示。',
    loseConfirmation: '出一张牌试试：确认消息会丢失，但这张牌只会打出一次。',
    background: '页面声称自己已隐藏。此时掉线会获得后台宽限时间。',
  },
  seconds: '{{seconds}} 秒',
  ago: '{{seconds}} 秒前',
  reading: { state: '状态', seq: 'seq', outbox: '待确认', nextBeat: '下次心跳', death: '判定断线', drops: '掉线次数' },
  timeline: '最近 30 秒。下方日志是同样内容的文字版。',
  lane: { beat: '心跳', answer: '应答', seq: '步骤', dial: '拨号', drop: '掉线' },
  log: '客户端日志',
  trace: {
    state: '{{from}} → {{to}}',
    dial: '第 {{attempt}} 次拨号',
    drop: '掉线：{{reason}}',
    beat: '已发送心跳',
    answer: '{{to}} 的应答，用时 {{ms}} 毫秒',
    command: '已发送指令 {{number}}',
    seq: '步骤 {{seq}}',
    sync: '请求补发步骤：{{because}}',
    catch_up: '通过 {{by}} 追上，共 {{steps}} 步',
  },
  addedDelay: '附加延迟',
  interval: '心跳间隔',
  timeout: '超时',
  tryOneToOne: '把超时调到与间隔相同，然后先别出牌。',
  tooTight: '心跳几乎来不及得到应答。比例为 1:1 时完全来不及，正常的连接也会被判定断线。',
}
