import { t } from './text.ts'

export const PracticeMark = () => (
  <span className="badge" title={t('explained')}>
    {t('mark')}
  </span>
)
