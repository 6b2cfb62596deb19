import { CardChip } from '@seatkeeper/cards/react'
import type { HeartsOptions } from '../rules/index.ts'
import { t } from './text.ts'

export function Rules({ options }: { options: HeartsOptions }) {
  return (
    <>
      <p>{t('rules.goal', { target: options.target })}</p>
      <div className="row">
        <p>
          <CardChip card="7H" /> {t('rules.heart')}
        </p>
        <p>
          <CardChip card="QS" /> {t('rules.queen')}
        </p>
        {options.jackOfDiamonds && (
          <p>
            <CardChip card="JD" /> {t('rules.jack')}
          </p>
        )}
      </div>
      <p>{t('rules.passing')}</p>
      <p>{t('rules.tricks')}</p>
      <p>
        {t('rules.breaking')} {options.queenBreaksHearts && t('rules.queenBreaks')}
      </p>
      <p>{t('rules.moon')}</p>
    </>
  )
}
