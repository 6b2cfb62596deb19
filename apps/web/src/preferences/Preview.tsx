import type { Card } from '@seatkeeper/cards'
import { arrangeHand, Fan, Spread } from '@seatkeeper/cards/react'
import { usePreferences } from '../session/preferences.ts'
import { t } from './text.ts'

const sample: Card[] = ['4C', 'KC', '7D', 'TD', 'QS', 'AH']

export function Preview() {
  return (
    <div className="preview">
      <Fan count={4} />
      <Spread cards={arrangeHand(sample, usePreferences())} label={t('preview')} />
    </div>
  )
}
