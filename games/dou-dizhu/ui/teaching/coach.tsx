import type { CardOrJoker } from '@seatkeeper/cards'
import { Spread } from '@seatkeeper/cards/react'
import type { CoachUi } from '@seatkeeper/react/games'
import type { Reason } from '../../bots/reasons.ts'
import { type DouDizhu, type DouDizhuMove, type DouDizhuView, highestBid, playToBeat } from '../../rules/index.ts'
import { cardsIn } from '../HintButton.tsx'
import { laidOut } from '../layout.ts'
import { capitalised, listCards, nameBid, spellOut } from '../names.ts'
import { t } from './text.ts'

function nameMove(move: DouDizhuMove, { phase }: DouDizhuView): string {
  if (phase === 'bidding') return nameBid(move !== 'pass' && 'bid' in move ? move.bid : 0)
  return capitalised(spellOut(cardsIn(move)))
}

const played = (cards: CardOrJoker[]) => <Spread cards={laidOut(cards)} label={spellOut(cards)} />

function toBeat(view: DouDizhuView) {
  const bid = highestBid(view.bids)
  if (view.phase === 'bidding') return bid > 0 ? [{ label: t('highestBid'), picture: <b>{nameBid(bid)}</b> }] : []
  const play = playToBeat(view)
  if (!play) return []
  const isPartners = view.landlord !== view.seat && view.landlord !== play.seat
  return [{ label: t(isPartners ? 'partnersPlay' : 'toBeat'), picture: played(play.cards) }]
}

export const coach: CoachUi<DouDizhu, Reason> = {
  explain: ({ move, reason }, view) =>
    t('hint', { move: nameMove(move, view), reason: t(`reason.${reason.fact}`, reason) }),
  nameDecision: ({ landlord, seat }) =>
    t(landlord === null ? 'bidding' : landlord === seat ? 'asLandlord' : 'asPeasant'),
  position: (view) => [
    { label: t('held'), picture: <Spread cards={view.hand} label={listCards(view.hand)} /> },
    ...toBeat(view),
  ],
  Move: ({ move, view }) => (cardsIn(move).length > 0 ? played(cardsIn(move)) : <b>{nameMove(move, view)}</b>),
}
