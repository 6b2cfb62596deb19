import type { CardOrJoker } from '@seatkeeper/cards'
import { cardSign } from '@seatkeeper/cards/react'
import type { GameUi } from '@seatkeeper/react/games'
import type { SeatIndex } from '@seatkeeper/table'
import type { DouDizhu, DouDizhuEvent, DouDizhuSeatEvent, DouDizhuView, IllegalReason } from '../rules/index.ts'
import { describeMove } from './commentary.ts'
import { HandSummary } from './HandSummary.tsx'
import { direction } from './LastMoves.tsx'
import { laidOut } from './layout.ts'
import { Moves } from './Moves.tsx'
import { nameBid } from './names.ts'
import { roleOf } from './Role.tsx'
import { Rules } from './Rules.tsx'
import { ScoreSheet } from './ScoreSheet.tsx'
import { replay } from './table-parts.tsx'
import { t } from './text.ts'
import { useTable } from './use-table.tsx'
import './dou-dizhu.css'

const signsOf = (cards: CardOrJoker[]) => laidOut(cards).map(cardSign).join(' ')

function caption(event: DouDizhuEvent, who: string): string {
  if ('hands' in event) return ''
  const sentence = describeMove(event, who)
  return 'bid' in event && event.kitty
    ? `${sentence} ${t('heard.kitty', { cards: event.kitty.map(cardSign).join(' ') })}`
    : sentence
}

function nameEvent(event: DouDizhuSeatEvent): string {
  if ('hand' in event) return ''
  if ('claim' in event) return t('claim.name')
  return 'bid' in event ? nameBid(event.bid) : signsOf(event.play) || t('pass')
}

function translateMove(name: string): string {
  if (name === 'pass') return t('eitherPass')
  if (name === 'claim') return t('claim.name')
  const words = name.split(' ')
  return words[0] === 'bid' ? nameBid(Number(words[1])) : signsOf(words as CardOrJoker[])
}

function seatFact({ landlord, cardsLeft }: DouDizhuView, seat: SeatIndex): [string, string] {
  const role = landlord === null ? t('bidding') : t(roleOf(seat, landlord))
  return [t('role'), `${role} · ${t('cardsLeft', { count: cardsLeft[seat] })}`]
}

export const ui: GameUi<DouDizhu> = {
  direction,
  useTable,
  replay,
  handNumber: (game) => game.handNumber,
  ScoreSheet,
  HandSummary,
  Moves,
  Rules,
  describeMove: caption,
  nameEvent,
  translateMove,
  seatFact,
  whyIllegal: (code) => t.all('illegal')[code as IllegalReason],
  figureNames: () => t.all('figure'),
  optionText: (_name, count) => (count === undefined ? t('option.hands') : t('hands', { count })),
  loadCoach: async () => (await import('./teaching/coach.tsx')).coach,
  loadGuide: async () => (await import('./teaching/guide.ts')).guide,
}
