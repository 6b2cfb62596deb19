import type { Trick } from '@seatkeeper/hearts'
import { CardChip } from '../cards/CardFace.tsx'
import { useSceneText } from './text.ts'
import './recalled-trick.css'

/** Hidden from a screen reader, which has just read it out. */
export function RecalledTrick({ trick: { plays, winner } }: { trick: Trick }) {
  const t = useSceneText()
  return (
    <p className="recalled" aria-hidden>
      <small>{t('previous')}</small>
      {plays.map(({ seat, card }) => (
        <span key={card} className={seat === winner ? 'winner' : undefined}>
          <CardChip card={card} />
        </span>
      ))}
    </p>
  )
}
