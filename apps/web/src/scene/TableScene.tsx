import type { Duration, Instant } from '@seatkeeper/protocol'
import { type MatchView, sideOf, type TableParts } from '@seatkeeper/react/games'
import { Part } from '@seatkeeper/react/ui'
import { Children, type ReactNode } from 'react'
import { SeatPlate } from './SeatPlate.tsx'
import './scene.css'
import './beside-dock.css'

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
            {side !== 'south' && part(parts.beside?.(seat))}
            {part(
              <SeatPlate
                view={view}
                seat={seat}
                occupant={occupant}
                latency={latencies?.[seat]}
                lineSign={seat === view.you && lineSign}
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
