import type { Refusal } from '@seatkeeper/protocol'
import { en } from './locales/en.ts'
import { t } from './text.ts'

const isKnown = (code: string | undefined): code is keyof typeof en => code !== undefined && Object.hasOwn(en, code)

export function explain({ refused, detail }: Refusal): string {
  const code = [detail, refused].find(isKnown)
  return code ? t(code, { origin: location.origin }) : t('other', { why: detail ?? refused })
}
