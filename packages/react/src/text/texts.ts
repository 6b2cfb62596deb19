import { i18next, language } from './language.ts'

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
  // They do not overwrite what an app has already given to `translate`.
  i18next.addResourceBundle('en', feature, en, true, false)
  i18next.addResourceBundle('zh-Hans', feature, zh, true, false)
  return Object.assign(
    (key: string, values?: object) =>
      i18next.t(key, { replace: values, count: values && Reflect.get(values, 'count'), ns: feature }),
    {
      all: <Key extends keyof English & string>(key: Key): English[Key] =>
        i18next.getResource(language(), feature, key),
    },
  )
}
