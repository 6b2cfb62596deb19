import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  rating: '等级分',
  rank: '名次',
  finished: '完成场数',
  won: '获胜场数',
  counting: '计入的弃赛',
  overTime: '等级分走势',
  noRatings: '打完第一场排位赛后，等级分就会开始变化。',
  matches: '比赛',
  noMatches: '你还没有打过比赛。',
  match: '比赛',
  result: '结果',
  with: '同桌：{{names}}',
  withBots: '人机比赛',
  place: '第 {{place}} 名',
  points_other: '{{count}} 分',
  outcome: { playing: '进行中', finished: '已完成', void: '已作废', abandoned: '弃赛', kicked: '被移出' },
  record: '弃赛与处罚记录',
  cleanRecord: '你从未弃赛。',
  account: '账号与数据',
  publicPage: '别人看到的你的主页',
  playingNow: '正在对局',
  notPlaying: '目前没有可以观战的对局。',
}
