import { type HeartsView, passesTo } from '@seatkeeper/hearts'
import { CardFace } from '../cards/CardFace.tsx'
import type { View } from '../connection/client.ts'
import { sideOf, useSeatName } from '../scene/seats.ts'
import { Icon } from '../ui/Icon.tsx'
import { useTableText } from './text.ts'

/** Where the cards go, and then the three on their way there. */
export function PassSign({ view, game }: { view: View; game: HeartsView }) {
  const t = useTableText()
  const seatName = useSeatName(view)
  const receiver = passesTo(view.you ?? 0, game.passDirection)
  const side = sideOf(receiver, view)
  if (game.passed.length > 0) {
    return (
      <div className={`passed towards-${side}`}>
        {game.passed.map((card) => (
          <CardFace key={card} card={card} />
        ))}
      </div>
    )
  }
  return (
    <p className={`pass-sign towards-${side}`}>
      <Icon name="arrow" />
      <b>{t(`pass.${game.passDirection}`)}</b>
      {t('passTo', { name: seatName(receiver) })}
    </p>
  )
}
