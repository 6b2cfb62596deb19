import { CardChip } from '@seatkeeper/cards/react'
import { type HeartsOptions, houseRules } from '../rules/index.ts'
import { t } from './text.ts'

export function Rules({ options }: { options: HeartsOptions }) {
  const { passing, moon, pointsOnFirstTrick } = houseRules(options)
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
      <p>{t(`rules.passing.${passing}`)}</p>
      <p>{t('rules.tricks')}</p>
      <p>
        {t(pointsOnFirstTrick ? 'rules.openFirstTrick' : 'rules.safeFirstTrick')} {t('rules.breaking')}{' '}
        {options.queenBreaksHearts && t('rules.queenBreaks')}
      </p>
      <p>{t(`rules.moon.${moon}`)}</p>
      <p>{t('rules.claim')}</p>
    </>
  )
}
