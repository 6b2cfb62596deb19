import { Spread } from '@seatkeeper/cards/react'
import type { MatchView, TableParts } from '@seatkeeper/react/games'
import type { DouDizhu, DouDizhuState } from '../rules/index.ts'
import { CardsLeft } from './CardsLeft.tsx'
import { LastMoves } from './LastMoves.tsx'
import { listCards } from './names.ts'
import { RoleMark, roleOf } from './Role.tsx'
import { Stakes } from './Stakes.tsx'
import { t } from './text.ts'

/** What a seat, an onlooker and a replay all show. */
export function publicParts(view: MatchView<DouDizhu>): Omit<TableParts, 'hand'> {
  const { game } = view
  return {
    centre: <LastMoves view={view} />,
    opposite: <Stakes game={game} />,
    beside: (seat) => <CardsLeft count={game.cardsLeft[seat] ?? 0} />,
    mark: (seat) => game.landlord !== null && <RoleMark role={roleOf(seat, game.landlord)} />,
  }
}

export function replay(view: MatchView<DouDizhu>, { hands }: DouDizhuState): TableParts {
  const { hand } = view.game
  return {
    ...publicParts(view),
    centre: <LastMoves view={view} hands={hands} />,
    hand: (
      <div className="replayed-hand">
        <Spread cards={hand} label={listCards(hand) || t('noCards')} />
      </div>
    ),
  }
}
