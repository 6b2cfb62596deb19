import { skeletonOf } from './look-alikes.ts'

const bare = (text: string) => skeletonOf(text.normalize('NFKD').replace(/\p{M}/gu, ''))
const skeletonsOf = (list: string) => list.split(' ').map(bare)

/** Anywhere in a name. */
const titles = skeletonsOf('administrator moderator 管理员 管理員 版主')
/** As a word of a name, since "badminton" holds one. */
const shortTitles = skeletonsOf('admin admins')
/** As the whole name: "Robin" is a bot, and "Robin Hood" is not. */
const wholeNames = skeletonsOf(
  'staff mod system official support deleted-player 系统 官方 客服 ' +
    'bot stand-in Robin Wren Finch Lark Swift Heron 机器人 代打 托管 知更 鹪鹩 燕雀 云雀 雨燕 苍鹭',
)

/** Whether a name would pass for a title of the staff, for a bot or for the stand-in. */
export function isReserved(typed: string): boolean {
  const name = typed.normalize('NFKC').replace(/\p{DI}/gu, '')
  const whole = bare(name.replace(/[[\](){}<>【】「」*~!#@]/g, ''))
  // A digit may stand for a letter, as in "Adm1n", or end a word, as in "Admin1".
  const words = [/[^\p{L}\p{M}\d]/u, /[^\p{LC}\p{M}]|(?<=\p{Ll})(?=\p{Lu})/u].flatMap((gap) => name.split(gap))
  return (
    wholeNames.includes(whole) ||
    titles.some((title) => whole.includes(title)) ||
    [whole, ...words.map(bare)].some((word) => shortTitles.includes(word))
  )
}
