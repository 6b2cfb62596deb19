import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '收件箱',
  appeals: '申诉',
  empty: '没有待处理的申诉。',
  noneFiled: '该玩家没有申诉过。',
  states: { open: '待处理', upheld: '维持处罚', pardoned: '已撤销' },
  appeal: '申诉内容',
  from: '{{name}} 的申诉',
  handledBy: '{{name}} 处理中',
  take: '认领',
  takeOver: '接手',
  putBack: '放回',
  taking: '正在审核申诉',
  puttingBack: '交给其他管理员',
  reply: '给玩家的回复',
  uphold: '维持处罚',
  upholdEffect: '处罚不变，{{name}} 会看到你的回复，且不能再次申诉。',
  upholdReasons: ['时间线显示是主动离开', '多次弃赛', '没有网络故障的迹象'],
  replies: { upheld: '我们已核实经过，处罚维持不变。', pardoned: '我们已核实经过，并撤销了这项处罚。' },
}
