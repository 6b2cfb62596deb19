import { locale } from './language.ts'

// Plurals and a few values are all that the texts need. A translation library would be a tenth of the first page.

/** By language and path, as in `en overlay.stage.syncing`. */
const catalogue = new Map<string, string>()

function flatten(path: string, texts: unknown): [path: string, text: string][] {
  if (typeof texts === 'string') return [[path, texts]]
  return Object.entries(texts ?? {}).flatMap(([key, inner]) => flatten(`${path}.${key}`, inner))
}

export function addTexts(language: string, feature: string, texts: object, { overwrite = false } = {}): void {
  for (const [path, text] of flatten(`${language} ${feature}`, texts))
    if (overwrite || !catalogue.has(path)) catalogue.set(path, text)
}

/** From `fr-CA` it goes on to `fr`, and then to English. */
function find(language: string, path: string, count: unknown): string | undefined {
  const form = typeof count === 'number' ? `_${new Intl.PluralRules(language).select(count)}` : ''
  const text = catalogue.get(`${language} ${path}${form}`) ?? catalogue.get(`${language} ${path}`)
  if (text !== undefined || language === 'en') return text
  return find(language.split('-').slice(0, -1).join('-') || 'en', path, count)
}

/** React escapes markup. But a name in a sentence has no box of its own, so a tower of accents is cut short here. */
const asText = (value: unknown) => [value].join().replace(/(\p{M}{5})\p{M}+/gu, '$1')

/** The text in the reader's language, with each `{{name}}` filled in. The value `count` chooses the plural. */
export function textAt(path: string, values: object = {}): string | undefined {
  const text = find(locale(), path, Reflect.get(values, 'count'))
  return text?.replace(/{{\s*(\w+)\s*}}/g, (_, name: string) => asText(Reflect.get(values, name)))
}
