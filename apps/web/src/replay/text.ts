import { defineTexts } from '../i18n/texts.ts'
import { en } from './locales/en.ts'
import { zh } from './locales/zh.ts'

export const useReplayText = defineTexts('replay', en, zh)
