export * from './format.ts'
export { chooseLanguage, type Language, language, languages, useLanguage } from './language.ts'
export * from './texts.ts'
