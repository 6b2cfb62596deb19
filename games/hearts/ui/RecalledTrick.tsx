import { CardChip } from '@seatkeeper/cards/react'
import type { Trick } from '../rules/index.ts'
import { t } from './text.ts'
import './recalled-trick.css'

/** Hidden from a screen reader, which has just read it out. */
export function RecalledTrick({ trick: { plays, winner } }: { trick: Trick }) {
  return (
    <p className="recalled" aria-hidden>
      <small>{t('lastTrick')}</small>
      {plays.map(({ seat, card }) => (
        <span key={card} className={seat === winner ? 'winner' : undefined}>
          <CardChip card={card} />
        </span>
      ))}
    </p>
  )
}
