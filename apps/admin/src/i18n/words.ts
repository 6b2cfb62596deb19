import { defineTexts } from '@seatkeeper/react/text'
import { en } from './locales/en.ts'
import { zh } from './locales/zh.ts'

/** The vocabulary that many pages share. */
export const words = defineTexts('console-i18n', en, zh)
