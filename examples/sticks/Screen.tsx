import { useMove, useView } from '@seatkeeper/react'
import { Button } from '@seatkeeper/react/ui'
import { sticks } from './game.ts'
import './screen.css'

export function Screen() {
  const { left } = useView(sticks)
  const { can, play } = useMove(sticks)
  return (
    <section className="pile">
      <div className="sticks" aria-hidden="true">
        {Array.from({ length: left }, (_, stick) => (
          <i key={stick} />
        ))}
      </div>
      <h2>{left} left</h2>
      <div className="row">
        {[1, 2, 3].map((count) => (
          <Button key={count} tone="primary" disabled={!can('take', count)} onClick={() => play('take', count)}>
            Take {count}
          </Button>
        ))}
      </div>
    </section>
  )
}
