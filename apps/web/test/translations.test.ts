import { expect, test } from 'vitest'

const english = import.meta.glob('../../../{apps,packages,games}/*/{src,ui}/**/locales/en.ts', {
  eager: true,
  import: 'en',
})
const chinese = import.meta.glob('../../../{apps,packages,games}/*/{src,ui}/**/locales/zh.ts', {
  eager: true,
  import: 'zh',
})

/** The texts with only the values that each one names. Chinese has no singular. */
function outline(texts) {
  if (typeof texts === 'string') return texts.trim() && new Set(texts.match(/{{\w+}}/g))
  const kept = Object.entries(texts).filter(([key]) => !key.endsWith('_one'))
  return Object.fromEntries(kept.map(([key, text]) => [key, outline(text)]))
}

test.for(Object.keys(english))('%s has a Chinese text for each English one, with the same values', (file) => {
  expect(outline(chinese[file.replace('en.ts', 'zh.ts')])).toEqual(outline(english[file]))
})
