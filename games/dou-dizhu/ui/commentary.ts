import { formatList } from '@seatkeeper/react/text'
import type { SeatIndex } from '@seatkeeper/table'
import {
  type ClaimEvent,
  claimedPlays,
  type DouDizhuView,
  type HandScore,
  type MoveEvent,
  stakeOf,
} from '../rules/index.ts'
import { isFew } from './CardsLeft.tsx'
import { listCards, spellOut } from './names.ts'
import { t } from './text.ts'

export function describeMove(event: MoveEvent | ClaimEvent, who: string): string {
  if ('claim' in event) return t('claim.made', { who, plays: formatList(event.claim.map(spellOut)) })
  if ('bid' in event) return event.bid > 0 ? t('heard.bid', { who, bid: event.bid }) : t('heard.noBid', { who })
  return event.play.length > 0 ? t('heard.played', { who, play: spellOut(event.play) }) : t('heard.passed', { who })
}

export const describePoints = ({ winner, landlord, stake }: HandScore) =>
  t(winner === landlord ? 'summary.landlordGains' : 'summary.landlordLoses', { stake, twice: 2 * stake })

/** This deal so far, a line for each thing that has happened. A line is worded only if it is asked for. */
export function commentaryOn(game: DouDizhuView, nameOf: (seat: SeatIndex) => string): (() => string)[] {
  const { bids, plays, landlord } = game
  const score = game.sheet[game.handNumber - 1]
  const claim = claimedPlays(game)
  const oneByOne = claim.length > 0 ? plays.findIndex(({ cards }) => cards === claim[0]) : plays.length

  function describePlay({ seat, cards }: (typeof plays)[number], index: number): string {
    const [before, stake] = [index, index + 1].map((end) => stakeOf({ bids, plays: plays.slice(0, end) }))
    const playedSince = plays.slice(index + 1).flatMap((later) => (later.seat === seat ? later.cards : []))
    const count = (game.cardsLeft[seat] ?? 0) + playedSince.length
    return [
      describeMove({ play: cards }, nameOf(seat)),
      stake !== before && t('heard.stake', { stake }),
      cards.length > 0 && isFew(count) && t('heard.fewLeft', { count }),
    ]
      .filter(Boolean)
      .join(' ')
  }

  return [
    () => (game.redeals > 0 ? t('redealt') : t('heard.dealt', { hand: game.handNumber })),
    ...bids.map(
      ({ seat, bid }) =>
        () =>
          describeMove({ bid }, nameOf(seat)),
    ),
    ...(landlord === null ? [] : [() => t('heard.landlord', { who: nameOf(landlord), cards: listCards(game.kitty) })]),
    ...plays.slice(0, oneByOne).map((play, index) => () => describePlay(play, index)),
    ...(score?.claimed ? [() => describeMove({ claim }, nameOf(score.winner))] : []),
    ...(score ? [() => describePoints(score)] : []),
  ]
}
