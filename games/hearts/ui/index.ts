import { type Card, sortCards } from '@seatkeeper/cards'
import { cardSign } from '@seatkeeper/cards/react'
import type { GameUi } from '@seatkeeper/react/games'
import type { SeatIndex } from '@seatkeeper/table'
import type { IllegalReason } from '../rules/legality.ts'
import type { Hearts, HeartsView } from '../rules/model.ts'
import type { HeartsOptions } from '../rules/schemas.ts'
import { Moves } from './Moves.tsx'
import { Rules } from './Rules.tsx'
import { describeMove, replay } from './replay.tsx'
import { ScoreSheet } from './ScoreSheet.tsx'
import { t } from './text.ts'
import { useTable } from './use-table.tsx'
import './hearts.css'

/** Only what was played in the open. When a hand is over, that is all of it. */
function cardsShown(game: HeartsView, seat: SeatIndex): [string, string] {
  const over = game.phase === 'between' || game.phase === 'over'
  const plays = over ? game.tricks.flatMap((trick) => trick.plays) : game.trick
  const cards = sortCards(plays.filter((play) => play.seat === seat).map((play) => play.card))
  return [t(over ? 'held' : 'onTable'), cards.map(cardSign).join(' ') || '—']
}

function translateMove(name: string): string {
  if (name === 'claim') return t('claim.name')
  return name === 'pass' ? t('aPass') : cardSign(name as Card)
}

function optionText(name: string, value?: string | number): string {
  if (value === undefined) return t(`option.${name as keyof HeartsOptions}`)
  const choices: Record<string, string> = name === 'moon' ? t.all('moonChoice') : t.all('passingChoice')
  return choices[value] ?? t('points', { count: Number(value) })
}

export const ui: GameUi<Hearts> = {
  useTable,
  replay,
  handNumber: (game) => game.handNumber,
  // Between hands the totals already hold the hand's points.
  pointsInHand: (game, seat) => (game.phase === 'playing' ? (game.points[seat] ?? 0) : 0),
  ScoreSheet,
  Moves,
  Rules,
  describeMove,
  nameEvent: (event) => translateMove(typeof event === 'string' ? event : 'claim' in event ? 'claim' : 'pass'),
  translateMove,
  seatFact: cardsShown,
  whyIllegal: (code) => t.all('illegal')[code as IllegalReason],
  optionText,
  figureNames: () => t.all('figure'),
  loadCoach: async () => (await import('./teaching/coach.tsx')).coach,
  loadGuide: async () => (await import('./teaching/guide.ts')).guide,
}
