import { useTranslation } from 'react-i18next'
import { i18next } from './language.ts'

interface Texts {
  [key: string]: string | Texts
}

/** The Chinese for a feature's English texts. Chinese has one plural form, so it has no `_one` keys. */
export type Translation<English> = {
  [Key in keyof English as Exclude<Key, `${string}_one`>]: English[Key] extends string
    ? string
    : Translation<English[Key]>
}

type WithoutPlural<Key extends string> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key

type KeyOf<English> = {
  [Key in keyof English & string]: English[Key] extends string ? WithoutPlural<Key> : `${Key}.${KeyOf<English[Key]>}`
}[keyof English & string]

export type Translate<English> = (key: KeyOf<English>, values?: Record<string, unknown>) => string

/**
 * Registers a feature's texts as it loads, and gives the hook that reads them.
 * A missing translation or an unknown key is a type error.
 */
export function defineTexts<English extends Texts>(feature: string, en: English, zh: NoInfer<Translation<English>>) {
  i18next.addResourceBundle('en', feature, en)
  i18next.addResourceBundle('zh-Hans', feature, zh)
  return function useText(): Translate<English> {
    const t: (key: string, values?: Record<string, unknown>) => string = useTranslation(feature).t
    return t
  }
}
