import { storage } from '@seatkeeper/client/browser'
import { useLayoutEffect, useSyncExternalStore } from 'react'
import { createStore } from '../ui/store.ts'

/** Each language under its own name. */
export const languages = { en: 'English', 'zh-Hans': '简体中文' } as const
export type Language = keyof typeof languages

const storageKey = 'seatkeeper.language'

function languageOf(tag: string | null): Language | undefined {
  if (tag?.startsWith('zh')) return 'zh-Hans'
  return tag?.startsWith('en') ? 'en' : undefined
}

const asked = typeof document === 'undefined' ? [] : [storage.getItem(storageKey), ...navigator.languages]
const current = createStore<string>(asked.map(languageOf).find(Boolean) ?? 'en')

/** For `Intl`. It may be a language that an app has added. */
export const locale = current.get
export const setLocale = current.set

export const language = (): Language => languageOf(locale()) ?? 'en'

export function chooseLanguage(language: Language): void {
  storage.setItem(storageKey, language)
  setLocale(language)
}

/** Draws a component again when the language changes. */
export const useLocale = (): string => useSyncExternalStore(current.subscribe, locale, locale)

/** The same for an app's root, and so for all below it. It also names the page's language. */
export function useLanguage(): Language {
  const tag = useLocale()
  useLayoutEffect(() => {
    document.documentElement.lang = tag
  }, [tag])
  return language()
}
