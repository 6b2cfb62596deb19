import { wordsIn } from '@seatkeeper/api/admin'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { en } from '../../../packages/react/src/games/locales/en.ts'
import { zh } from '../../../packages/react/src/games/locales/zh.ts'
import { looksLike } from '../src/club/names/look-alikes.ts'
import { isReserved } from '../src/club/names/reserved-names.ts'
import { WordFilter } from '../src/club/words/word-filter.ts'
import { parseSettings } from '../src/platform/settings/file.ts'

const filterWith = (blocked: string[] = [], allowed: string[] = []) => new WordFilter({ words: { blocked, allowed } })
const builtIn = filterWith()

// biome-ignore format: a list of words
test.each([
  'Scunthorpe', 'assassin', 'cocktail', 'class', 'Dickens', 'Dickinson', 'cockpit', 'cumin', 'analysis', 'shiitake',
  'Penistone', 'Fukuoka', 'Du Fu', 'therapist', 'grape', 'rapeseed', 'Titanic', 'tit for tat', 'I pass, as is my right',
  'the queen of spades', 'a bomb!', 'shoot the moon', '445566', 'A55', 'I had 455J (455)', 'Player fa6e7177', '👨‍👩‍👧 👍🏽',
  '操作', '日本', '妈妈的', '他妈妈的生日', '我妈的牌', '炸弹，王炸！', '体操', '草莓', '干得好', '电脑残留', '電腦殘留', '心智障碍', '靠谱',
  'Ngọc Bích', 'Ngoc Bich', 'Babich', 'Cummings', 'Shiites', 'rapped', 'annals', '周末去你妈家', '生日你妈来吗',
])('%s passes unchanged', (text) => expect(builtIn.mask(text)).toBe(text))

test.each([
  ['you fucking idiot', 'you ****ing idiot'],
  ['sh1t!', '****!'],
  ['what a cock!', 'what a ****!'],
  ['bullshittt', 'bull******'],
  ['BigDick99', 'Big****99'],
  ['ｆｕｃｋ', '****'],
  ['b\u200ditсh', '*****'],
  ['😀 你是傻逼，好吗？', '😀 你是**，好吗？'],
  ['傻 逼', '***'],
  ['他妈的操作', '***操作'],
  ['NMSL', '****'],
  ['腦殘', '**'],
])('%s becomes %s', (text, masked) => expect(builtIn.mask(text)).toBe(masked))

test('the club’s words count whole, are never patterns, and its exceptions free only themselves', () => {
  const filter = filterWith(['noob', '菜鸡', 'a.*', '(', 'дурак'], ['dick', '菜鸡蛋'])
  expect(filter.mask('NOOBS snoob 菜鸡 青菜鸡蛋 abc a.* ДУРАК')).toBe('***** snoob ** 青菜鸡蛋 abc *** *****')
  expect(filter.mask('Dick, you dickhead')).toBe('Dick, you ****head')
})

test('no list and no line makes the filter throw', () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string())
  fc.assert(fc.property(text, text, (list, line) => typeof filterWith(wordsIn(list)).mask(line) === 'string'))
})

test('a pasted list is divided by commas and line ends of any kind', () => {
  expect(wordsIn('\ufeffNoob, scrub，菜鸡、弱鸡\r\n\r\n  big  loser ;noob\n')).toEqual([
    'noob',
    'scrub',
    '菜鸡',
    '弱鸡',
    'big loser',
  ])
})

test.each([
  ['a spreadsheet', '"loser","菜鸡"\r\n"废物"'],
  ['a numbered list', '1. loser\n2.菜鸡\n（3）废物'],
  ['a list with bullets', '- loser\n• 菜鸡\n* 废物'],
  ['a message in Chinese', '“loser”、菜鸡 废物'],
])('words that are pasted from %s are blocked', (_source, pasted) => {
  expect(filterWith(wordsIn(pasted)).mask('loser, 你个菜鸡，真废物')).toBe('*****, 你个**，真**')
})

test('a Chinese comma divides the words of the settings file, and a space never makes a word of one character', () => {
  const { settings } = parseSettings('words:\n  blocked: [菜鸡，废物, 笨 蛋]')
  expect(new WordFilter(settings).mask('废物，菜鸡，鸡蛋，笨 蛋')).toBe('**，**，鸡蛋，***')
})

// biome-ignore format: a table
test.each([
  ['Alice', 'Аlice'], ['Alice', 'AIice'], ['Alice', 'A1ice'], ['Alice', 'al ice'], ['Alice', 'ＡＬＩＣＥ'], ['Bill', 'biII'],
  ['Bob', 'B0b'], ['Tom', 'Torn'], ['Tom', 'ТОМ'], ['Mary Ann', 'Mary_Ann'], ['小明', '小\u200d 明'], ['Ben', '𝐁𝐞𝐧'],
])('%s and %s look alike', (one, other) => expect(looksLike(one, other)).toBe(true))

// biome-ignore format: a table
test.each([
  ['Entrant 1', 'Entrant 10'], ['Ali', 'All'], ['Ian', 'Lan'], ['Zoé', 'Zoë'], ['小明', '小朋'], ['Ada', 'Adam'], ['...', '---'],
])('%s and %s are distinct', (one, other) => expect(looksLike(one, other)).toBe(false))

// biome-ignore format: a list of words
test.each([
  'Admin', 'аdmin', 'Adm1n Bob', 'A d m i n', 'TheAdmin', 'admin123', 'ＭＯＤＥＲＡＴＯＲ', 'Ádmin', '[Staff]', '管理员小王', '管 理 员',
  '[MOD] Tom', 'Mod_Tom', '[Staff] Tom', 'Robin (bot)', '【官方】小王', '官方客服', '系统消息', '系統', '系统。', '機器人',
  'Stand in', '代打', 'R0bin', ...[en, zh].flatMap(({ bot, anyBot }) => [...Object.values(bot), anyBot]),
])('%s is reserved', (name) => expect(isReserved(name)).toBe(true))

test.each([
  'Root',
  'Director',
  'Staff 1a2b',
  'Badminton',
  'Robin Hood',
  'Amber Wren 12',
  'Modest',
  '管仲',
  '上官方圆',
  'Tom (Leeds)',
])('%s is free', (name) => expect(isReserved(name)).toBe(false))
