import { CardBack, CardFace } from '@seatkeeper/cards/react'
import { type DouDizhuView, highestBid, stakeOf } from '../rules/index.ts'
import { listCards } from './names.ts'
import { t } from './text.ts'

/** The landlord's three cards, and what the hand is played for. */
export function Stakes({ game }: { game: DouDizhuView }) {
  const { kitty } = game
  const bid = highestBid(game.bids)
  const stake = game.sheet[game.handNumber - 1]?.stake ?? stakeOf(game)
  return (
    <div className="stakes">
      <div
        className="kitty"
        role="img"
        aria-label={kitty.length > 0 ? t('kitty', { cards: listCards(kitty) }) : t('kittyHidden')}
      >
        {kitty.length > 0
          ? kitty.map((card) => <CardFace key={card} card={card} />)
          : [0, 1, 2].map((index) => <CardBack key={index} index={index} />)}
      </div>
      <p className="stake">
        <span>
          {t('stake')} <b key={stake}>{stake || '–'}</b>
        </span>
        <small>{game.landlord === null ? t('bidding') : t('stakeFrom', { bid, times: stake / bid })}</small>
      </p>
    </div>
  )
}
