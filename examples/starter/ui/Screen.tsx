import { useMove, useSeats, useView } from '@seatkeeper/react'
import { game } from '../rules/index.ts'
import './screen.css'

export function Centre() {
  const { prize, lastBids, ownBid } = useView(game)
  const seats = useSeats()
  return (
    <section className="my-game-centre">
      {prize !== null && <h2>Prize: {prize}</h2>}
      {ownBid !== null && <p>You bid {ownBid}.</p>}
      <ul aria-label="Last round">
        {lastBids.map((card, seat) => (
          <li key={seat}>
            <bdi>{seats[seat]?.name}</bdi> bid {card}
          </li>
        ))}
      </ul>
    </section>
  )
}

export function Hand() {
  const { hand } = useView(game)
  const { can, play } = useMove(game)
  return (
    <section className="my-game-hand" aria-label="Your hand">
      {hand.map((card) => (
        <button key={card} type="button" disabled={!can('bid', card)} onClick={() => play('bid', card)}>
          {card}
        </button>
      ))}
    </section>
  )
}
