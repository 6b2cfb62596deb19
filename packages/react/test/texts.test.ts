import { afterEach, expect, test } from 'vitest'
import { addTexts } from '../src/text/catalogue.ts'
import { setLocale } from '../src/text/language.ts'
import { defineTexts } from '../src/text/texts.ts'

const t = defineTexts(
  'sample',
  { hello: 'Hello, {{name}}', hand: { cards_one: 'One card', cards_other: '{{count}} cards' } },
  { hello: '{{name}}，你好', hand: { cards_other: '{{count}} 张牌' } },
)

afterEach(() => setLocale('en'))

test('a count chooses the plural of the reader’s language', () => {
  const counted = () => [0, 1, 2].map((count) => t('hand.cards', { count }))
  expect(counted()).toEqual(['0 cards', 'One card', '2 cards'])
  setLocale('zh-Hans')
  expect(counted()).toEqual(['0 张牌', '1 张牌', '2 张牌'])
})

test('a player’s name stays as it was typed, whatever it looks like', () => {
  for (const name of ['{{name}}', '$& $1', '<b>']) expect(t('hello', { name })).toBe(`Hello, ${name}`)
})

test('an added language serves its regions, and what it lacks is shown in English', () => {
  addTexts('fr', 'sample', { hello: 'Bonjour, {{name}}' })
  setLocale('fr-CA')
  expect([t('hello', { name: 'Ada' }), t('hand.cards', { count: 0 })]).toEqual(['Bonjour, Ada', '0 cards'])
})

test('an app’s own wording holds, though the feature loads after it', () => {
  addTexts('en', 'later', { hello: 'Howdy' }, { overwrite: true })
  expect(defineTexts('later', { hello: 'Hello' }, { hello: '你好' })('hello')).toBe('Howdy')
})
