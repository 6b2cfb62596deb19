import { storage } from '@seatkeeper/client/browser'
import { createInstance } from 'i18next'
import { useLayoutEffect, useSyncExternalStore } from 'react'

/** Each language under its own name. */
export const languages = { en: 'English', 'zh-Hans': '简体中文' } as const
export type Language = keyof typeof languages

const storageKey = 'seatkeeper.language'

function languageOf(tag: string | null): Language | undefined {
  if (tag?.startsWith('zh')) return 'zh-Hans'
  return tag?.startsWith('en') ? 'en' : undefined
}

const asked = typeof document === 'undefined' ? [] : [storage.getItem(storageKey), ...navigator.languages]

/** Not the shared instance, which may be the app's own. */
export const i18next = createInstance()

void i18next.init({
  lng: asked.map(languageOf).find(Boolean) ?? 'en',
  fallbackLng: 'en',
  resources: {},
  // No key names a namespace, and looking for one slows every redraw.
  nsSeparator: false,
  // i18next must not read a player's name as a reference to another text either.
  interpolation: {
    // React escapes markup. But a name in a sentence has no box of its own, so a tower of accents is cut short here.
    escape: (value) => value.replace(/(\p{M}{5})\p{M}+/gu, '$1'),
    skipOnVariables: true,
  },
})

export function chooseLanguage(language: Language): void {
  storage.setItem(storageKey, language)
  void i18next.changeLanguage(language)
}

export const language = (): Language => languageOf(i18next.language) ?? 'en'

/** For `Intl`. It may be a language that an app has added. */
export const locale = (): string => i18next.language

function onChange(listener: () => void): () => void {
  i18next.on('languageChanged', listener)
  return () => i18next.off('languageChanged', listener)
}

/** Draws a component again when the language changes. */
export const useLocale = (): string => useSyncExternalStore(onChange, locale, locale)

/** The same for an app's root, and so for all below it. It also names the page's language. */
export function useLanguage(): Language {
  const current = useLocale()
  useLayoutEffect(() => {
    document.documentElement.lang = current
  }, [current])
  return language()
}
