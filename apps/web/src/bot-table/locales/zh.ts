import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '机器人难度与规则',
  remembered: '随账号保存，用于{{game}}的每一场人机比赛。',
  houseRules: '自定规则',
}
