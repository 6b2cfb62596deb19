import type { Translation } from '../../i18n/texts.ts'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '玩法说明',
  goal: '尽量少得分。有人达到 {{target}} 分时比赛结束，分数最低者获胜。',
  heart: '每张红心 1 分。',
  queen: '黑桃 Q 13 分。',
  jack: '方块 J 减 10 分。',
  passing: '每局开始前传三张牌：依次向左、向对家、向右，每第四局不传。',
  tricks: '持梅花 2 者先出。有同花色必须跟出；首出花色中最大的牌赢得这一墩，并先出下一墩。',
  breaking: '第一墩不能出分牌；有人出过红心之前，不能首出红心。',
  queenBreaks: '黑桃 Q 也算破红心。',
  moon: '收齐全部红心和黑桃 Q 即为“全收”：你得 0 分，其他人各得 26 分。',
  away: '如果断线，座位会为你保留，由代打替你出牌，直到你回来。',
}
