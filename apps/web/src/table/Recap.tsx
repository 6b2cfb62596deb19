import { HAND_SIZE } from '@seatkeeper/hearts'
import { useState } from 'react'
import { CardChip } from '../cards/CardFace.tsx'
import type { View } from '../connection/client.ts'
import { Button } from '../ui/Button.tsx'
import { Dialog } from '../ui/Dialog.tsx'
import { createSavedStore, useStore } from '../ui/store.ts'
import { useTableText } from './text.ts'

/** The table, and the step up to which its recap has been put away. */
const dismissed = createSavedStore('seatkeeper.recap-read')

function Moves({ moves }: { moves: View['recap'] }) {
  const t = useTableText()
  const followsPass = (index: number) => 'pass' in (moves[index - 1]?.move ?? {})
  return moves.map(({ seq, move }, index) => (
    <span key={seq} className="move">
      {'pass' in move && t('recapPassed')}
      {followsPass(index) && 'play' in move && t('recapPlayed')}
      {('pass' in move ? move.pass : [move.play]).map((card) => (
        <CardChip key={card} card={card} />
      ))}
    </span>
  ))
}

/** What the stand-in has played. It goes with the player's next move, or when they put it away. */
export function Recap({ view: { recap, board, game, you } }: { view: View }) {
  const t = useTableText()
  const [isOpen, setOpen] = useState(false)
  const [table, readUpTo] = useStore(dismissed).split(' ')
  const moves = recap.filter(({ seq }) => table !== board.id || seq > Number(readUpTo))
  const own = board.seats[you ?? -1]
  const isStillPlaying = board.phase.kind !== 'ended' && own?.kind === 'human' && own.autoplaySince !== null
  if (moves.length === 0 || !game || isStillPlaying) return null

  const handOf = ({ handsAgo = 0 }) => game.handNumber - handsAgo
  const hands = [...new Set(moves.map(handOf))].map((hand) => ({
    hand,
    played: moves.filter((move) => handOf(move) === hand),
  }))
  const fitsInLine = moves.length <= HAND_SIZE && moves.every(({ handsAgo }) => !handsAgo)
  return (
    <div className="notice recap">
      <p>
        {t('recap')}{' '}
        {fitsInLine ? (
          <Moves moves={moves} />
        ) : (
          hands.map(({ hand, played }) => t('recapOfHand', { hand, count: played.length })).join(' · ')
        )}
      </p>
      {!fitsInLine && (
        <Button small onClick={() => setOpen(true)}>
          {t('recapAll')}
        </Button>
      )}
      <Button small onClick={() => dismissed.set(`${board.id} ${board.seq}`)}>
        {t('gotIt')}
      </Button>
      {isOpen && (
        <Dialog title={t('recapTitle')} onClose={() => setOpen(false)}>
          {hands.map(({ hand, played }) => (
            <section key={hand} aria-label={t('recapHand', { hand })}>
              <h3>{t('recapHand', { hand })}</h3>
              <p>
                <Moves moves={played} />
              </p>
            </section>
          ))}
        </Dialog>
      )}
    </div>
  )
}
