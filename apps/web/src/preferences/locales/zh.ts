import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  kept: '更改立即生效，并随账号保存。',
  looks: '牌面与牌桌',
  play: '出牌习惯',
  preview: '牌面与桌布的示例',
  label: {
    cloth: '桌布',
    cardBack: '牌背',
    largeFaces: '大字牌面',
    fourColours: '四色花色',
    sortBy: '手牌排序',
    sortOrder: '从左到右',
    pace: '节奏',
    confirm: '出牌方式',
    chooseAhead: '没轮到我时也可以直接选牌',
    playForced: '别无选择时自动替我出',
    sound: '轮到我时播放提示音',
  },
  cloth: { green: '绿色', blue: '蓝色', red: '酒红', slate: '深灰' },
  cardBack: { red: '红色', blue: '蓝色', gold: '金色', black: '黑色' },
  sortBy: { usual: '按游戏惯例', suit: '按花色', rank: '按点数' },
  sortOrder: { usual: '按游戏惯例', ascending: '从小到大', descending: '从大到小' },
  pace: { slow: '慢', normal: '正常', fast: '快' },
  confirm: { never: '点一下就出', touch: '触屏点两下，鼠标点一下', always: '总是点两下' },
  note: {
    pace: '打出的牌在桌上停留多久；独自游戏时，也决定机器人思考多久。',
    chooseAhead: '选好的牌会在轮到你时打出。',
    playForced: '仅在只有一种合法出法、且你正看着页面时。',
  },
}
