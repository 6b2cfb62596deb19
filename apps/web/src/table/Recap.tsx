import type { View } from '@seatkeeper/react'
import { Button, createSavedStore, Dialog, useStore } from '@seatkeeper/react/ui'
import { useState } from 'react'
import { rulesAt } from '../games/catalogue.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { t } from './text.ts'

/** The table, and the step up to which its recap has been put away. */
const dismissed = createSavedStore('seatkeeper.recap-read')

const mostInLine = 13

/** What the stand-in has played. It goes with the player's next move, or when they put it away. */
export function Recap({ view: { recap, board, game, you } }: { view: View }) {
  const ui = useGameUi(rulesAt({ board }))
  const [isOpen, setOpen] = useState(false)
  const [table, readUpTo] = useStore(dismissed).split(' ')
  const moves = recap.filter(({ seq }) => table !== board.id || seq > Number(readUpTo))
  const own = board.seats[you ?? -1]
  const isStillPlaying = board.phase.kind !== 'ended' && own?.kind === 'human' && own.autoplaySince !== null
  if (moves.length === 0 || game === null || isStillPlaying) return null

  const handOf = ({ handsAgo = 0 }) => ui.handNumber(game) - handsAgo
  const hands = [...new Set(moves.map(handOf))].map((hand) => ({
    hand,
    played: moves.filter((move) => handOf(move) === hand),
  }))
  const fitsInLine = moves.length <= mostInLine && moves.every(({ handsAgo }) => !handsAgo)
  return (
    <div className={`notice recap ${fitsInLine ? '' : 'wrapping'}`}>
      <p>
        {t('recap')}{' '}
        {fitsInLine ? (
          <ui.Moves moves={moves.map(({ move }) => move)} />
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
                <ui.Moves moves={played.map(({ move }) => move)} />
              </p>
            </section>
          ))}
        </Dialog>
      )}
    </div>
  )
}
