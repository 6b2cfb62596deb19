import { storage } from '@seatkeeper/browser'

/** Each language under its own name. The keys are locales for `Intl`. */
export const languages = { en: 'English', 'zh-Hans': '简体中文' } as const
export type Language = keyof typeof languages

// The players' app keeps its choice here too.
const storageKey = 'seatkeeper.language'

function languageOf(tag: string | null): Language | undefined {
  if (tag?.startsWith('zh')) return 'zh-Hans'
  return tag?.startsWith('en') ? 'en' : undefined
}

export const language: Language =
  [storage.getItem(storageKey), ...navigator.languages].map(languageOf).find(Boolean) ?? 'en'

/** A page's state is all in its address, so a reload loses nothing, and texts can be plain constants. */
export function chooseLanguage(chosen: Language): void {
  storage.setItem(storageKey, chosen)
  location.reload()
}

/** A feature's texts in the reader's language. A missing translation is a type error. */
export function translated<Texts>(en: Texts, zh: NoInfer<Texts>): Texts {
  return { en, 'zh-Hans': zh }[language]
}

/** For English texts. */
export const plural = (count: number, one: string, many = `${one}s`) => `${count} ${count === 1 ? one : many}`
