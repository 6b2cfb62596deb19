import type { View } from '@seatkeeper/react'
import { seatName } from '@seatkeeper/react/games'
import { rulesAt } from '../games/catalogue.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { type Happening, isAboutAbsence } from './frames.ts'
import { t } from './text.ts'

/** `isLinked`: a review has pointed here. */
export function Caption({ view, happenings, isLinked }: { view: View; happenings: Happening[]; isLinked: boolean }) {
  const ui = useGameUi(rulesAt(view))

  function sentence(event: Happening): string {
    const name = 'seat' in event ? seatName(view, event.seat) : undefined
    if (event.type === 'autoplay') return t(event.on ? 'event.autoplay' : 'event.connected', { name })
    if (event.type === 'taken_back') return t(`takenBack.${event.what}`, { name })
    if (event.type !== 'moved' && event.type !== 'stood_in') return t(`event.${event.type}`, { name })
    const who = event.type === 'stood_in' ? t('standInFor', { name }) : name
    return ui.describeMove(event.game, who ?? '')
  }
  return (
    <p className={`prompt ${happenings.some(isAboutAbsence) ? 'warning' : ''}`} role="status">
      {isLinked ? t('beforeDecision') : happenings.map(sentence).join(' ')}
    </p>
  )
}
