import type { Refusal } from '@seatkeeper/protocol'
import { explain } from '../i18n/shared-text.ts'
import { t } from './text.ts'

export function Problem({ refusal }: { refusal: Refusal | undefined }) {
  if (!refusal) return null
  return (
    <p className="problem" role="alert">
      {refusal.refused === 'wrong_password' ? t('wrongPassword') : explain(refusal)}
    </p>
  )
}
