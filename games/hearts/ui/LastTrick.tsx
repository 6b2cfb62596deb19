import { CardFace, cardName } from '@seatkeeper/cards/react'
import { type MatchView, seatName } from '@seatkeeper/react/games'
import { Dialog, IconButton } from '@seatkeeper/react/ui'
import type { TableView } from '@seatkeeper/table'
import { useState } from 'react'
import type { Trick } from '../rules/index.ts'
import type { Hearts } from '../rules/model.ts'
import { t } from './text.ts'

function Cards({ view, trick }: { view: TableView<Hearts>; trick: Trick }) {
  return (
    <ol className="last-trick">
      {trick.plays.map(({ seat, card }) => (
        <li key={card}>
          <div role="img" aria-label={cardName(card)}>
            <CardFace card={card} />
          </div>
          <bdi>{seatName(view, seat)}</bdi>
          {seat === trick.winner && <span className="badge">{t('tookIt')}</span>}
        </li>
      ))}
    </ol>
  )
}

/** A button for the table's bar. */
export function LastTrick({ view }: { view: MatchView<Hearts> }) {
  const [isOpen, setOpen] = useState(false)
  const trick = view.game.tricks.at(-1)
  if (isOpen && !trick) setOpen(false)
  return (
    <>
      <IconButton icon="cards" label={t('lastTrick')} disabled={!trick} onClick={() => setOpen(true)} />
      {isOpen && trick && (
        <Dialog title={t('lastTrick')} onClose={() => setOpen(false)}>
          <Cards view={view} trick={trick} />
        </Dialog>
      )}
    </>
  )
}
