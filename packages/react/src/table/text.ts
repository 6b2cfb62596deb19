import { defineTexts } from '../text/texts.ts'
import { en } from './locales/en.ts'
import { zh } from './locales/zh.ts'

export const t = defineTexts('gameTable', en, zh)
