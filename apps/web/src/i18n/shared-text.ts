import type { Refusal } from '@seatkeeper/protocol'
import { useCallback } from 'react'
import { en } from './locales/en.ts'
import { zh } from './locales/zh.ts'
import { defineTexts } from './texts.ts'

export const useSharedText = defineTexts('shared', en, zh)

function isKnownDetail(detail: string | undefined): detail is keyof typeof en.detail {
  return detail !== undefined && Object.hasOwn(en.detail, detail)
}

export function useRefusalText(): (refusal: Refusal) => string {
  const t = useSharedText()
  return useCallback(({ refused, detail }) => t(isKnownDetail(detail) ? `detail.${detail}` : `refusal.${refused}`), [t])
}
