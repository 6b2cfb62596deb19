import { CardFace } from '@seatkeeper/cards/react'
import { seatName, sideOf } from '@seatkeeper/react/games'
import { Icon } from '@seatkeeper/react/ui'
import type { TableView } from '@seatkeeper/table'
import { type HeartsView, passesTo } from '../rules/index.ts'
import type { Hearts } from '../rules/model.ts'
import { t } from './text.ts'

/** Where the cards go, and then the three on their way there. */
export function PassSign({ view, game }: { view: TableView<Hearts>; game: HeartsView }) {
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
      {view.you !== null && t('passTo', { name: seatName(view, receiver) })}
    </p>
  )
}
