import { skeletonOf } from './look-alikes.ts'

const bare = (text: string) => skeletonOf(text.normalize('NFKD').replace(/\p{M}/gu, ''))
const skeletonsOf = (list: string) => list.split(' ').map(bare)

/** Anywhere in a name. */
const titles = skeletonsOf('administrator moderator 管理员 管理員 版主 官方客服 系统消息 系统通知 系统公告')
/** As a word of a name, since "badminton" holds one. */
const shortTitles = skeletonsOf('admin admins mod')
/** As the whole name, or as a tag in brackets: "[Staff] Tom". */
const roles = skeletonsOf('staff system official support bot stand-in 系统 系統 官方 客服 机器人 機器人 代打 托管')
/** As the whole name: "Robin" is a bot, and "Robin Hood" is not. */
const wholeNames = skeletonsOf('deleted-player Robin Wren Finch Lark Swift Heron 知更 鹪鹩 燕雀 云雀 雨燕 苍鹭')

/** A mark that is added to a name does not make it another's. */
export const withoutPunctuation = (name: string) => name.replace(/[\p{P}<>~]/gu, '')

/** Whether a name would pass for a title of the staff, for a bot or for the stand-in. */
export function isReserved(typed: string): boolean {
  const name = typed.normalize('NFKC').replace(/\p{DI}/gu, '')
  const whole = bare(withoutPunctuation(name))
  const tags = name.match(/(?<=[\p{Ps}<]).+?(?=[\p{Pe}>])/gu) ?? []
  // A digit may stand for a letter, as in "Adm1n", or end a word, as in "Admin1".
  const words = [/[^\p{L}\p{M}\d]/u, /[^\p{LC}\p{M}]|(?<=\p{Ll})(?=\p{Lu})/u].flatMap((gap) => name.split(gap))
  return (
    wholeNames.includes(whole) ||
    [whole, ...tags.map(bare)].some((part) => roles.includes(part)) ||
    titles.some((title) => whole.includes(title)) ||
    [whole, ...words.map(bare)].some((word) => shortTitles.includes(word))
  )
}
