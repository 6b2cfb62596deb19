import { t } from './text.ts'

/** So few that the next play may end the hand. */
export const isFew = (count: number) => count === 1 || count === 2

export function CardsLeft({ count }: { count: number }) {
  const label = t('cardsLeft', { count })
  return (
    <span className={`card-back cards-left ${isFew(count) ? 'few' : ''}`} role="img" aria-label={label} title={label}>
      {count}
    </span>
  )
}
