import type { CardOrJoker } from '@seatkeeper/cards'
import { Spread } from '@seatkeeper/cards/react'
import type { DouDizhuOptions, Kind } from '../rules/index.ts'
import { listCards, spellOut } from './names.ts'
import { t } from './text.ts'
import './rules.css'

const ranking: CardOrJoker[] = [
  'RJ',
  'BJ',
  '2S',
  'AH',
  'KC',
  'QD',
  'JS',
  'TH',
  '9C',
  '8D',
  '7S',
  '6H',
  '5C',
  '4D',
  '3S',
]

const examples: Record<Kind, CardOrJoker[]> = {
  single: ['7H'],
  pair: ['KS', 'KH'],
  trio: ['9S', '9H', '9C'],
  'trio+single': ['9S', '9H', '9C', '4D'],
  'trio+pair': ['9S', '9H', '9C', '4D', '4S'],
  straight: ['5C', '6H', '7S', '8D', '9S'],
  'pair-run': ['4S', '4H', '5C', '5D', '6S', '6H'],
  airplane: ['7S', '7H', '7C', '8D', '8S', '8H'],
  'airplane+singles': ['7S', '7H', '7C', '8D', '8S', '8H', '3C', 'JD'],
  'airplane+pairs': ['7S', '7H', '7C', '8D', '8S', '8H', '3C', '3D', 'JS', 'JD'],
  'four+singles': ['6S', '6H', '6C', '6D', '3S', '9H'],
  'four+pairs': ['6S', '6H', '6C', '6D', '3S', '3H', '9C', '9H'],
  bomb: ['QS', 'QH', 'QC', 'QD'],
  rocket: ['BJ', 'RJ'],
}

export function Rules({ options }: { options: DouDizhuOptions }) {
  const notes: Record<string, string> = t.all('note')
  return (
    <div className="illustrated-rules">
      <p>{t('rules.goal', { count: options.hands })}</p>
      <figure>
        <Spread cards={ranking} label={listCards(ranking)} />
        <figcaption className="soft">{t('rules.order')}</figcaption>
      </figure>
      <h3>{t('rules.biddingTitle')}</h3>
      <p>{t('rules.bidding')}</p>
      <h3>{t('rules.playTitle')}</h3>
      <p>{t('rules.play')}</p>
      <p>{t('rules.claim')}</p>
      <h3>{t('rules.combinationsTitle')}</h3>
      <ul>
        {Object.entries(examples).map(([kind, cards]) => (
          <li key={kind}>
            <p>
              <b>{t(`kind.${kind as Kind}`)}</b>
              <small className="soft">{notes[kind]}</small>
            </p>
            <Spread cards={cards} label={spellOut(cards)} />
          </li>
        ))}
      </ul>
      <p>{t('rules.runs')}</p>
      <h3>{t('rules.scoreTitle')}</h3>
      <p>{t('rules.score')}</p>
    </div>
  )
}
