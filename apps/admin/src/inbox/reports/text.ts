import { defineTexts } from '@seatkeeper/react/text'
import { en } from './locales/en.ts'
import { zh } from './locales/zh.ts'

export const t = defineTexts('console-reports', en, zh)
