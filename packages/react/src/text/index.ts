export * from './format.ts'
export { chooseLanguage, type Language, language, languages, locale, useLanguage } from './language.ts'
export * from './texts.ts'
