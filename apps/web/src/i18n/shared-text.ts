import type { Refusal } from '@seatkeeper/protocol'
import { defineTexts } from '@seatkeeper/react/text'
import { en } from './locales/en.ts'
import { zh } from './locales/zh.ts'

export const t = defineTexts('shared', en, zh)

function isKnownDetail(detail: string | undefined): detail is keyof typeof en.detail {
  return detail !== undefined && Object.hasOwn(en.detail, detail)
}

export function explain({ refused, detail }: Refusal): string {
  return t(isKnownDetail(detail) ? `detail.${detail}` : `refusal.${refused}`)
}
