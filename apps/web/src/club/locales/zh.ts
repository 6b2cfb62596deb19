import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  rules: '俱乐部守则',
  noRules: '本俱乐部还没有写自己的守则。',
  planned: '计划于 {{at}} 进行维护，{{closesAt}} 起不再开始新比赛。',
  closed: '因维护暂停开赛，预计 {{until}} 恢复。进行中的比赛照常继续。',
}
