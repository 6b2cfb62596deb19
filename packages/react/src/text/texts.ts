import { addTexts, textAt } from './catalogue.ts'
import { language } from './language.ts'

interface Texts {
  [key: string]: string | string[] | Texts
}

/** The Chinese for a feature's English texts. Chinese has one plural form, so it has no `_one` keys. */
export type Translation<English> = {
  [Key in keyof English as Exclude<Key, `${string}_one`>]: English[Key] extends string | string[]
    ? English[Key] extends string
      ? string
      : string[]
    : Translation<English[Key]>
}

type WithoutPlural<Key extends string> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key

type KeyOf<English> = {
  [Key in keyof English & string]: English[Key] extends string[]
    ? never
    : English[Key] extends string
      ? WithoutPlural<Key>
      : `${Key}.${KeyOf<English[Key]>}`
}[keyof English & string]

export interface Translate<English> {
  (key: KeyOf<English>, values?: object): string
  /** A whole list or group of texts, as for a select. */
  all<Key extends keyof English & string>(key: Key): English[Key]
}

/**
 * Registers a feature's texts as it loads, and gives the function that reads them in the reader's language.
 * A missing translation or an unknown key is a type error.
 */
export function defineTexts<English extends Texts>(
  feature: string,
  en: English,
  zh: NoInfer<Translation<English>>,
): Translate<English> {
  addTexts('en', feature, en)
  addTexts('zh-Hans', feature, zh)
  return Object.assign((key: string, values?: object) => textAt(`${feature}.${key}`, values) ?? key, {
    all: <Key extends keyof English & string>(key: Key) => (language() === 'en' ? en : (zh as unknown as English))[key],
  })
}
