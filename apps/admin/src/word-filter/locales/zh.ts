import type { Translation } from '@seatkeeper/react/text'
import type { en } from './en.ts'

export const zh: Translation<typeof en> = {
  title: '屏蔽词',
  lists: '本俱乐部的词表',
  note: '常见的中英文辱骂用语已默认屏蔽。聊天中的屏蔽词会显示为星号，举报中可以看到原文。含屏蔽词的新名字会被拒绝。',
  fixed: '已由设置文件固定。',
  blocked: '屏蔽的词',
  allowed: '放行的词',
  hints: { blocked: '每行一个，或用逗号分隔。', allowed: '不应被屏蔽的词或短语。' },
  save: '保存',
  effect: '屏蔽 {{blocked}} 个，放行 {{allowed}} 个。立即对新的发言和新的名字生效。',
  reasons: ['有人用它辱骂', '误拦了正常用词'],
  trial: '试一试',
  sentence: '一句话',
  trialHint: '按已保存的词表检查。',
  passes: '原样通过。',
  shownAs: '玩家会看到：{{text}}',
}
