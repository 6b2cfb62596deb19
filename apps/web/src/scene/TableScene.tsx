import type { Duration, Instant } from '@seatkeeper/protocol'
import { type MatchView, sideOf, type TableParts } from '@seatkeeper/react/games'
import { Part } from '@seatkeeper/react/ui'
import { Children, type ReactNode } from 'react'
import { rulesAt } from '../games/catalogue.ts'
import { useGameUi } from '../games/use-game-ui.ts'
import { SeatPlate } from './SeatPlate.tsx'
import './scene.css'
import './three-seats.css'
import './beside-dock.css'
import './onlooking.css'
import './more-seats.css'

interface Props {
  view: MatchView
  /** The game's own. */
  parts: TableParts
  /** The server's clock. Without it the scene is a still, and no clock is drawn. */
  now?: () => Instant
  latencies?: readonly (Duration | null)[]
  /** On the viewer's own seat. */
  lineSign?: ReactNode
  bar: ReactNode
  /** Beside the viewer's own seat. */
  prompt: ReactNode
  /** Below the hand. */
  controls?: ReactNode
  /** Laid over the felt. */
  children?: ReactNode
}

/** Draws a table from a view alone. It knows nothing of the connection. */
export function TableScene({ view, parts, now, latencies, lineSign, bar, prompt, controls, children }: Props) {
  const { direction } = useGameUi(rulesAt(view))
  const layout = `${view.you === null ? 'onlooking ' : ''}seats-${view.board.seats.length}`
  const part = (content: ReactNode) => <Part retryOn={view}>{content}</Part>
  return (
    // A translator would leave stale numbers on the screen.
    <main className={`scene ${layout} ${now ? 'live' : ''}`} tabIndex={-1} translate="no">
      <div className="felt" />
      <div className="scene-bar">{part(bar)}</div>
      {parts.opposite && <div className="seat north">{part(parts.opposite)}</div>}
      {view.board.seats.map((occupant, seat) => {
        return (
          <div key={seat} className={`seat ${sideOf(seat, view, direction)}`}>
            {part(parts.beside?.(seat))}
            {part(
              <SeatPlate
                view={view}
                seat={seat}
                occupant={occupant}
                latency={latencies?.[seat]}
                lineSign={seat === view.you && lineSign}
                mark={parts.mark?.(seat)}
                now={now}
              />,
            )}
          </div>
        )
      })}
      <div className="scene-middle">{part(parts.centre)}</div>
      <div className="scene-hand">
        {parts.hand}
        {controls}
      </div>
      <div className="scene-prompt">{part(prompt)}</div>
      <div className="scene-over">{Children.map(children, part)}</div>
    </main>
  )
}
