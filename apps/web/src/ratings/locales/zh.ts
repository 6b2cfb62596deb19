import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '排行榜',
  rank: '名次',
  player: '玩家',
  rating: '等级分',
  matches: '场数',
  you: '你',
  empty: '还没有人完成排位赛。',
  yours: '你排在第 {{rank}} 名，等级分 {{rating}}。',
  unlisted: '完成一场排位赛即可上榜。',
  afterMatch: '你的等级分现在是 {{rating}}',
  unrated: '这场比赛不计入你的等级分。',
  chart: '你的等级分从 {{first}} 变为 {{last}}，最低 {{low}}，最高 {{high}}。',
}
