import { useCardName } from '../cards/names.ts'
import type { View } from '../connection/client.ts'
import { useSeatName } from '../scene/seats.ts'
import { type Happening, isAboutAbsence } from './frames.ts'
import { useReplayText } from './text.ts'

export function Caption({ view, happenings }: { view: View; happenings: Happening[] }) {
  const t = useReplayText()
  const seatName = useSeatName(view)
  const cardName = useCardName()

  function sentence(event: Happening): string {
    const name = 'seat' in event ? seatName(event.seat) : undefined
    if (event.type === 'autoplay') return t(event.on ? 'event.autoplay' : 'event.connected', { name })
    if (event.type !== 'moved' && event.type !== 'stood_in') return t(`event.${event.type}`, { name })
    const who = event.type === 'stood_in' ? t('standInFor', { name }) : name
    if (typeof event.game === 'string') return t('event.played', { who, card: cardName(event.game) })
    return t('event.passed', { who, cards: 'passed' in event.game ? event.game.passed.map(cardName) : [] })
  }
  return (
    <p className={`prompt ${happenings.some(isAboutAbsence) ? 'warning' : ''}`} role="status">
      {happenings.map(sentence).join(' ')}
    </p>
  )
}
