import { t } from './text.ts'

/** Beside a button that asked for a seat in a match that has begun. */
export function AskingTheHost() {
  return (
    <p role="status">
      {t('knocking')} {t('knockingHint')}
    </p>
  )
}
