import { storage } from '@seatkeeper/client/browser'
import i18next from 'i18next'
import { useSyncExternalStore } from 'react'

/** Each language under its own name. */
export const languages = { en: 'English', 'zh-Hans': '简体中文' } as const
export type Language = keyof typeof languages

const storageKey = 'seatkeeper.language'

function languageOf(tag: string | null): Language | undefined {
  if (tag?.startsWith('zh')) return 'zh-Hans'
  return tag?.startsWith('en') ? 'en' : undefined
}

const preferred = [storage.getItem(storageKey), ...navigator.languages].map(languageOf).find(Boolean) ?? 'en'

i18next.on('languageChanged', (language) => {
  document.documentElement.lang = language
})

void i18next.init({
  lng: preferred,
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

/** Also a locale for `Intl`. */
export const language = (): Language => languageOf(i18next.language) ?? 'en'

function onChange(listener: () => void): () => void {
  i18next.on('languageChanged', listener)
  return () => i18next.off('languageChanged', listener)
}

/** Draws a component, and all below it, again when the language changes. An app calls it at its root. */
export const useLanguage = (): Language => useSyncExternalStore(onChange, language)

export { i18next }
