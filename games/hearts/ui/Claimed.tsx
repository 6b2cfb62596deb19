import { sortCards } from '@seatkeeper/cards'
import { CardChip } from '@seatkeeper/cards/react'
import { type MatchView, seatName } from '@seatkeeper/react/games'
import { Button, Dialog } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { type Certainty, claimIn, type Hearts } from '../rules/index.ts'
import { SEATS } from '../rules/seats.ts'
import { t } from './text.ts'

export const describeClaim = (certainty: Certainty, cards: number, who: string) =>
  t(`claim.made.${certainty}`, { who, tricks: Math.ceil(cards / SEATS.length) })

/** Who played out the hand and why they could, with what everyone still held as the proof. */
export function Claimed({ view }: { view: MatchView<Hearts> }) {
  const [isOpen, setOpen] = useState(false)
  const claim = claimIn(view.game)
  if (!claim) return null
  return (
    <div className="claimed">
      <p>{describeClaim(claim.certainty, claim.cards, seatName(view, claim.seat))}</p>
      <Button small onClick={() => setOpen(true)}>
        {t('claim.show')}
      </Button>
      {isOpen && (
        <Dialog title={t('claim.held')} onClose={() => setOpen(false)}>
          {SEATS.map((seat) => (
            <p key={seat} className="cards-held">
              <bdi>{seatName(view, seat)}</bdi>
              {sortCards(claim.plays.filter((play) => play.seat === seat).map(({ card }) => card)).map((card) => (
                <CardChip key={card} card={card} />
              ))}
            </p>
          ))}
        </Dialog>
      )}
    </div>
  )
}
