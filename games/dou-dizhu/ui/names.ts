import type { CardOrJoker } from '@seatkeeper/cards'
import { cardName } from '@seatkeeper/cards/react'
import { formatList } from '@seatkeeper/react/text'
import { type Combination, combinationOf } from '../rules/index.ts'
import { wingsOf } from './layout.ts'
import { t } from './text.ts'

export const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1)

export const listCards = (cards: readonly CardOrJoker[]) => formatList(cards.map(cardName))

export const nameBid = (bid: number) => (bid === 0 ? t('noBid') : t('bid', { bid }))

/** Such as "pair of kings". */
export function nameCombination({ kind, rank, run }: Combination): string {
  const names = t.all('rank')
  return t(`named.${kind}`, { low: names[rank], high: names[rank + run - 1], ranks: t.all('ranks')[rank] })
}

/** For someone who cannot see the cards, so it names those that are carried too. */
export function spellOut(cards: readonly CardOrJoker[]): string {
  const combination = combinationOf(cards)
  if (!combination) return t('pass')
  const play = nameCombination(combination)
  const wings = wingsOf(combination).map((strength) => t.all('rank')[strength] ?? '')
  return wings.length > 0 ? t('withWings', { play, wings: formatList(wings) }) : play
}
