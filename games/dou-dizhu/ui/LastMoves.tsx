import type { CardOrJoker } from '@seatkeeper/cards'
import { Spread } from '@seatkeeper/cards/react'
import { type MatchView, seatName, sideOf } from '@seatkeeper/react/games'
import type { SeatIndex } from '@seatkeeper/table'
import { combinationOf, type DouDizhu, isExplosive, playToBeat, SEATS } from '../rules/index.ts'
import { laidOut } from './layout.ts'
import { listCards, nameBid, spellOut } from './names.ts'
import { t } from './text.ts'
import './last-moves.css'

export const direction = 'anticlockwise'

const longestStraight = 12

function LastMove({ view, seat }: { view: MatchView<DouDizhu>; seat: SeatIndex }) {
  const { game } = view
  const label = (move: string) => t('bySeat', { name: seatName(view, seat), move })
  const call = (words: string, isBid = false) =>
    game.turn !== seat && (
      <span className={`call ${isBid ? 'bid' : ''}`} role="img" aria-label={label(words)}>
        {words}
      </span>
    )

  const play = game.plays.findLast((each) => each.seat === seat)
  if (!play) {
    const bid = game.bids.findLast((each) => each.seat === seat)?.bid
    return bid !== undefined && game.plays.length === 0 && call(nameBid(bid), bid > 0)
  }
  const combination = combinationOf(play.cards)
  if (!combination) return call(t('pass'))
  const isBomb = isExplosive(combination)
  return (
    <div
      key={play.cards.join()}
      className={`laid ${play === playToBeat(game) ? '' : 'spent'} ${isBomb ? 'bomb' : ''}`}
      data-played={play.cards.join(' ')}
    >
      <Spread cards={laidOut(play.cards)} label={label(spellOut(play.cards))} longestRow={longestStraight} />
      {(isBomb || play.cards.length > 3) && (
        <span className="kind" aria-hidden="true">
          {t(`kind.${combination.kind}`)}
          {isBomb && ' ×2'}
        </span>
      )}
    </div>
  )
}

/** What each seat last bid or played, on its side of the table. A replay gives the others' `hands` too. */
export function LastMoves({ view, hands }: { view: MatchView<DouDizhu>; hands?: CardOrJoker[][] }) {
  const { phase, redeals } = view.game
  return (
    <div className={`last-moves ${hands ? 'open' : ''}`}>
      {SEATS.map((seat) => {
        const held = seat === view.you ? [] : (hands?.[seat] ?? [])
        return (
          <div key={seat} className={`from-${sideOf(seat, view, direction)}`}>
            {held.length > 0 && (
              <Spread
                cards={held}
                longestRow={longestStraight}
                label={t('bySeat', { name: seatName(view, seat), move: listCards(held) })}
              />
            )}
            <LastMove view={view} seat={seat} />
          </div>
        )
      })}
      {phase === 'bidding' && redeals > 0 && (
        <p key={redeals} className="redealt">
          {t('redealt')}
        </p>
      )}
    </div>
  )
}
