import type { Translation } from '../../text/texts.ts'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  bot: { a: '知更', b: '鹪鹩', c: '燕雀', d: '云雀', e: '雨燕', f: '苍鹭' },
  anyBot: '机器人',
  ahead: { dropped: '预选已取消：{{why}}', interrupted: '连接中断过。' },
  sheet: { title: '计分表', you: '你', hand: '局', total: '总分', noHands: '还没有打完的牌局。' },
}
