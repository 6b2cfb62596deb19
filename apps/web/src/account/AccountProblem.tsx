import type { Refusal } from '@seatkeeper/protocol'
import { explain } from '../i18n/shared-text.ts'
import { Problem } from '../ui/Problem.tsx'
import { t } from './text.ts'

/** The usual words for a wrong password doubt the name too, which these forms do not ask for. */
export const AccountProblem = ({ refusal }: { refusal: Refusal | undefined }) => (
  <Problem text={refusal && (refusal.refused === 'wrong_password' ? t('wrongPassword') : explain(refusal))} />
)
