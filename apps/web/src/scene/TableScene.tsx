import { type Card, HAND_SIZE, type HeartsView, PASS_SIZE, type Trick } from '@seatkeeper/hearts'
import type { Duration, Instant } from '@seatkeeper/protocol'
import type { SeatIndex } from '@seatkeeper/table'
import { Children, type ReactNode } from 'react'
import { CardChip } from '../cards/CardFace.tsx'
import type { View } from '../connection/client.ts'
import { Part } from '../ui/Part.tsx'
import type { ShownTrick } from './pacing.ts'
import { RecalledTrick } from './RecalledTrick.tsx'
import { SeatPlate } from './SeatPlate.tsx'
import { sideOf } from './seats.ts'
import { TrickPile } from './TrickPile.tsx'
import './scene.css'
import './beside-dock.css'

interface Props {
  view: View
  trick: ShownTrick
  /** An earlier trick, drawn small. */
  recalled?: Trick
  /** The server's clock. Without it the scene is a still: no clock is drawn, and a finished trick stays. */
  now?: () => Instant
  latencies?: readonly (Duration | null)[]
  /** Each seat's cards, to draw the other hands face up. */
  openHands?: Card[][]
  bar: ReactNode
  /** Beside the viewer's own seat. */
  prompt?: ReactNode
  hand: ReactNode
  /** Laid over the felt. */
  children?: ReactNode
}

function cardsHeld(game: HeartsView | null, seat: SeatIndex): number {
  if (!game) return 0
  if (game.phase === 'passing') return HAND_SIZE - (game.hasPassed[seat] ? PASS_SIZE : 0)
  return HAND_SIZE - game.tricks.length - game.trick.filter((play) => play.seat === seat).length
}

/** Draws a table from a view alone. It knows nothing of the connection. */
export function TableScene({ view, trick, recalled, now, latencies, openHands, bar, prompt, hand, children }: Props) {
  const part = (content: ReactNode) => <Part retryOn={view}>{content}</Part>
  return (
    // A translator would leave stale numbers on the screen.
    <main className={`scene ${now ? 'live' : ''}`} tabIndex={-1} translate="no">
      <div className="felt" />
      <div className="scene-bar">{part(bar)}</div>
      {view.board.seats.map((occupant, seat) => {
        const side = sideOf(seat, view)
        return (
          <div key={seat} className={`seat ${side}`}>
            {side !== 'south' && (
              <div className={openHands ? 'open-hand' : 'fan'} style={{ '--count': cardsHeld(view.game, seat) }}>
                {openHands?.[seat]?.map((card) => <CardChip key={card} card={card} />) ??
                  Array.from({ length: cardsHeld(view.game, seat) }, (_, index) => (
                    <i key={index} className="card-back" style={{ '--index': index }} />
                  ))}
              </div>
            )}
            {part(<SeatPlate view={view} seat={seat} occupant={occupant} latency={latencies?.[seat]} now={now} />)}
          </div>
        )
      })}
      <div className="scene-middle">
        {part(<TrickPile view={view} trick={trick} />)}
        {recalled && part(<RecalledTrick trick={recalled} />)}
      </div>
      <div className="scene-hand">{hand}</div>
      <div className="scene-prompt">{part(prompt)}</div>
      <div className="scene-over">{Children.map(children, part)}</div>
    </main>
  )
}
