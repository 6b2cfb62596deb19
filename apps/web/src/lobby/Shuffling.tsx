import { CardBack } from '@seatkeeper/cards/react'
import './lobby.css'

/** Shown while the player waits for a seat. */
export function Shuffling() {
  return (
    <div className="shuffling" aria-hidden="true">
      {[0, 1, 2, 3].map((index) => (
        <CardBack key={index} index={index} />
      ))}
    </div>
  )
}
